kind: latin
source: CSPLib problem 3, quasigroup existence
order: 7
rules: [idempotent, qg5]
expect: {status: solved}
