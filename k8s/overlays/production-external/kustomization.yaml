# Production on a PostgreSQL of your own. Replace each name under example.org.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wardroom
resources:
  - ../../base
components:
  - ../../components/host-name
  - ../../components/keycloak
  - ../../components/external-postgres
  - ../../components/postgres-tls
images:
  - name: wardroom
    newName: registry.example.org/wardroom
configMapGenerator:
  - name: wardroom
    behavior: merge
    literals:
      - WARDROOM_PUBLIC_URL=https://play.example.org
      - WARDROOM_OIDC_ISSUER=https://login.example.org/realms/wardroom
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://db.example.org:5432/wardroom?targetServerType=primary&sslmode=verify-full&sslrootcert=/etc/postgres/ca.crt
      # If that is PgBouncer, add WARDROOM_DIRECT_JDBC_URL with PostgreSQL's own address.
  - name: keycloak
    literals:
      - KC_DB_URL=jdbc:postgresql://db.example.org:5432/keycloak?targetServerType=primary&sslmode=verify-full&sslrootcert=/etc/postgres/ca.crt
