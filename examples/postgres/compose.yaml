# Untested: this file has not been run under Docker.
services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: starwake
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username starwake
      interval: 5s

  starwake:
    build:
      context: ../..
      dockerfile: examples/postgres/Dockerfile
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://starwake:${POSTGRES_PASSWORD}@postgres/starwake
      NETWORK: ${NETWORK:?}
      RPC_URL: ${RPC_URL:?}
      CONTRACT_IDS: ${CONTRACT_IDS:?}
    volumes:
      - ./indexer.config.yaml:/app/examples/postgres/indexer.config.yaml:ro
    ports:
      - 127.0.0.1:8080:8080

volumes:
  postgres:
