apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: wardroom
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: wardroom
  # Names the job "wardroom", which the dashboard and the alerts select.
  jobLabel: app.kubernetes.io/name
  podMetricsEndpoints:
    - port: http
      path: /q/metrics
      interval: 15s
      authorization:
        credentials:
          name: wardroom-metrics
          key: password
