# The defaults of the Checkmate event indexer. Its environment variables override them.
source:
  rpc: https://soroban-testnet.stellar.org
  pollSeconds: 5
startLedger: oldest
database: ./events.db
plugins:
  - [checkmate, { mount: / }]
