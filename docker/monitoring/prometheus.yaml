global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  # The dashboard and the alerts select this job by its name.
  - job_name: wardroom
    metrics_path: /q/metrics
    authorization:
      credentials_file: metrics-token
    static_configs:
      - targets: ["node1:8080", "node2:8080"]
