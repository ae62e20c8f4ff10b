apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: roles-to-managed-stores
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
  policyTypes: [Egress]
  egress:
    - to:
        # An example: give the network and the ports of your services.
        - ipBlock:
            cidr: 192.0.2.0/24
      ports:
        - port: 6379
        - port: 5432
