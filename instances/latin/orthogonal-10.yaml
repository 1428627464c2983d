kind: latin
source: The pair that Euler thought impossible, first found by E. T. Parker (1959)
order: 10
symbols: 0-9
orthogonal: 2
expect: {status: solved}
