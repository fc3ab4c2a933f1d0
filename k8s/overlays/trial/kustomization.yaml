# Everything on a small cluster, such as one on a laptop.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wardroom
resources:
  - ../../base
components:
  - ../../components/host-name
  - ../../components/keycloak
  - ../../components/postgres
configMapGenerator:
  - name: wardroom
    behavior: merge
    literals:
      - WARDROOM_PUBLIC_URL=https://wardroom.localhost
      - WARDROOM_OIDC_ISSUER=https://login.wardroom.localhost/realms/wardroom
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/wardroom
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=false
      # What the smaller memory holds.
      - JAVA_OPTS=-XX:MaxRAMPercentage=50 -XX:ActiveProcessorCount=2
      - WARDROOM_LIMITS_MAX_SOCKETS=4000
  - name: keycloak
    literals:
      - KC_DB_URL=jdbc:postgresql://postgres:5432/keycloak
replicas:
  - name: keycloak
    count: 1
patches:
  - path: small.yaml
