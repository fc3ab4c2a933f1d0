apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mail
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: wardroom
  policyTypes: [Egress]
  egress:
    # To any address. Narrow it to your mail server's with "to" and an ipBlock.
    - ports:
        - port: 25
        - port: 465
        - port: 587
