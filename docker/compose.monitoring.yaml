# Adds Prometheus and Grafana to compose.yaml, on this machine's loopback address alone.

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  cap_drop: [ALL]
  logging:
    driver: local
  networks: [web]

services:
  prometheus:
    <<: *service
    image: prom/prometheus:v3.13.2
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro,z
      - ../k8s/monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro,z
      - prometheus:/prometheus
    configs:
      - source: metrics-token
        target: /etc/prometheus/metrics-token

  grafana:
    <<: *service
    image: grafana/grafana:13.2.2
    ports:
      - 127.0.0.1:3000:3000
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_ADMIN_PASSWORD:?run docker/configure}
    volumes:
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/wardroom.yaml:ro,z
      - ./monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/wardroom.yaml:ro,z
      - ../k8s/monitoring/dashboard.json:/etc/grafana/dashboards/wardroom.json:ro,z
      - grafana:/var/lib/grafana

configs:
  metrics-token:
    content: ${METRICS_TOKEN:-none} # A node that has no token ignores this one.

volumes:
  grafana: {}
  prometheus: {}
