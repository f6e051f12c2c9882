apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cardref
  annotations:
    # For nginx controllers, whose own limit is below Cardref's.
    nginx.ingress.kubernetes.io/proxy-body-size: 2m
spec:
  tls:
    - hosts: [cardref.example.com]
      secretName: cardref-tls
  rules:
    - host: cardref.example.com
      http:
        # Path by path, so that /metrics and the probes stay inside.
        paths:
          - path: /v1
            pathType: Prefix
            backend:
              service: {name: cardref, port: {name: http}}
          - path: /docs
            pathType: Prefix
            backend:
              service: {name: cardref, port: {name: http}}
          - path: /openapi.yaml
            pathType: Exact
            backend:
              service: {name: cardref, port: {name: http}}
