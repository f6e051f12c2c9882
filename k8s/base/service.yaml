apiVersion: v1
kind: Service
metadata:
  name: cardref
  labels:
    app.kubernetes.io/name: cardref
spec:
  selector:
    app.kubernetes.io/name: cardref
  ports:
    - name: http
      port: 80
      targetPort: http
