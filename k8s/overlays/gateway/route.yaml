apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: cardref
spec:
  parentRefs:
    # Your Gateway, and only its HTTPS listener, so that no key is taken over plain HTTP.
    - name: my-gateway
      namespace: my-gateway-namespace
      sectionName: https
  hostnames: [cardref.example.com]
  rules:
    # Path by path, so that /metrics and the probes stay inside.
    - matches:
        - path: {type: PathPrefix, value: /v1}
        - path: {type: PathPrefix, value: /desk}
        - path: {type: PathPrefix, value: /docs}
        - path: {type: Exact, value: /openapi.yaml}
      backendRefs:
        - {name: cardref, port: 80}
      timeouts:
        # What Cardref allows for the body (10) and the answer (120). A gateway's own may be less.
        request: 130s
