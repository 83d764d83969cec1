format_version: 1
name: search
kind: search
search: {simulations: 450}
