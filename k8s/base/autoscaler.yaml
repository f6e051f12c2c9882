apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cardref
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: cardref
  minReplicas: 2
  maxReplicas: 20
  metrics:
    # Of the request, so half of the limit: room for a burst while new pods start.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 100
