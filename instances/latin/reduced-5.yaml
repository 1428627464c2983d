kind: latin
source: The number of reduced Latin squares is OEIS A000315
order: 5
rules: [reduced]
expect: {count: 56}
