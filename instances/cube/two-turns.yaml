kind: cube
source: written for this project
scramble: R U
expect: {length: 2, count: 1}
