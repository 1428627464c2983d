kind: latin
source: A complete set, as the field of four elements gives it
order: 4
orthogonal: 3
expect: {status: solved}
