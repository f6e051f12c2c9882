apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cardref
  # An Ingress has no field for a body's size or a time-out. docs/operating/deployment.md lists what the
  # proxy must do: set that here, in your controller's annotations.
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
          - path: /desk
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
