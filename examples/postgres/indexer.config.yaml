# The network, source, contracts and database come from the environment: see compose.yaml.
plugins:
  - sep41
  - specs
  - graphql
  - explorer

# About 30 days. Remove it to keep everything, which also keeps every rebuild complete.
retentionLedgers: 518400
