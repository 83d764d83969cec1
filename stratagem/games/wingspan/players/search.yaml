format_version: 1
name: search
kind: search
search: {networks: true, simulations: 2000}
