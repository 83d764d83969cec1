# The value network, with the champion of runs/catan-biases.yaml. Under rules that it does not know: evolved-weights.
name: Evolved
kind: weights
value_net:
  road: 0.00753
  settlement: 0.02518
  city: 0.01954
  buy: -0.00639
  bank_trade: 0.01408
  knight: -0.00988
  knight_first: -0.05946
  knight_frees: 0.02312
  progress_card: 0.03908
  steal: 0.04081
  steal_leader: -0.03668
  offer: -0.02121
  offer_generous: 0.03172
  accept: -0.04437
  accept_leader: -0.11848
