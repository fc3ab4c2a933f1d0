# Nothing gets in or out but name look-ups, and what the other policies allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    # To any address, because some clusters answer from a cache on each machine.
    - ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wardroom
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: wardroom
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              wardroom-ingress: allowed
        - namespaceSelector:
            matchLabels:
              wardroom-metrics: allowed
      ports:
        - port: 8080
---
# The browsers' push services, which are on the internet and have no fixed addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: push-services
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: wardroom
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3
      ports:
        - port: 443
