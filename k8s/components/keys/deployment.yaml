apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardref
spec:
  template:
    spec:
      containers:
        - name: cardref
          env:
            # The Secret is yours to create. Until it exists no pod starts, so none is ever open.
            - name: CARDREF_API_KEYS
              valueFrom:
                secretKeyRef:
                  name: cardref-keys
                  key: api-keys
