kind: latin
order: 5
