# Neo4j with Graph Data Science, and `newsloom watch`. See docs/docker.md.
name: newsloom

services:
  neo4j:
    image: neo4j:5.26.30
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD in .env, to 8 or more letters and digits}"
      NEO4J_PLUGINS: '["graph-data-science"]'
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-1g}
      # Nothing leaves the machine. Without the content policy, Browser loads third-party analytics.
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: "0.0.0.0/0,::/0"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;
        font-src 'self' data:; worker-src 'self' blob:;
        connect-src 'self' ws://127.0.0.1:7687 ws://localhost:7687; frame-ancestors 'none'; object-src 'none'
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    volumes:
      - graph:/data
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--output-document=/dev/null", "http://127.0.0.1:7474"]
      interval: 10s
      timeout: 5s
      retries: 6
      start_period: 3m

  newsloom:
    build: .
    command: ["watch"]
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: "${NEO4J_PASSWORD:?set NEO4J_PASSWORD in .env, to 8 or more letters and digits}"
    volumes:
      - workspace:/workspace
      - cache:/cache

volumes:
  graph:
  workspace:
  cache:
