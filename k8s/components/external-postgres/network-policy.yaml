apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres-clients
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/name
        operator: In
        values: [wardroom, keycloak]
  policyTypes: [Egress]
  egress:
    # To any address. Narrow it to your database's with "to" and an ipBlock.
    - ports:
        - port: 5432
        - port: 6432 # PgBouncer
