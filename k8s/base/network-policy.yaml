apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cardref
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cardref
  # No egress rule: Cardref calls nobody, not even DNS.
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              cardref-access: "true"
      ports:
        - port: http
