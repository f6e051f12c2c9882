# `kubectl apply -k k8s`: Cardref for callers inside the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - base
