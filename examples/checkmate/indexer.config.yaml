# The defaults of the Checkmate event indexer. Its environment variables override them.
source:
  rpc: https://soroban-testnet.stellar.org
  pollSeconds: 5
startLedger: oldest
database: ./events.db
# With ARCHIVE_URL=s3://bucket/prefix, events move there once they are this old.
archive:
  afterDays: 30
plugins:
  - [checkmate, { mount: / }]
