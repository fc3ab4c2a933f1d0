# The game's nodes, sized for production. An overlay adds their addresses and a database.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policies.yaml
configMapGenerator:
  - name: wardroom
    literals:
      # No embedded database shares this memory. With no CPU limit, the JVM would count the host's cores.
      - JAVA_OPTS=-XX:MaxRAMPercentage=65 -XX:ActiveProcessorCount=2
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
      # A stopping node serves on until the ingress controller has dropped it.
      - QUARKUS_SHUTDOWN_DELAY=10s
      # The ranges that pod networks come from. Narrow this to your ingress controller's.
      - WARDROOM_TRUSTED_PROXIES=10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,fc00::/7
