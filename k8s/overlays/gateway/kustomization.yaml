# Cardref for callers outside the cluster, through a Gateway.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - route.yaml
components:
  - ../../components/keys
