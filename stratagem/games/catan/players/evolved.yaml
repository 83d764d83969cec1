# The value network, with the champion of runs/catan-biases.yaml. Under rules that it does not know: evolved-weights.
name: Evolved
kind: weights
value_net: {}
