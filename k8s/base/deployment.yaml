apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardref
  labels:
    app.kubernetes.io/name: cardref
spec:
  # No `replicas`: the autoscaler owns it, and each apply would reset it.
  selector:
    matchLabels:
      app.kubernetes.io/name: cardref
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cardref
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise set CARDREF_PORT to tcp://...
      enableServiceLinks: false
      # The preStop pause (10), CARDREF_GRACE_PERIOD (20), and a margin.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cardref
      containers:
        - name: cardref
          image: cardref
          ports:
            - name: http
              containerPort: 8000
          env:
            # One worker for each core of the limit, rounded up.
            - name: CARDREF_WORKERS
              valueFrom:
                resourceFieldRef:
                  resource: limits.cpu
                  divisor: "1"
          # docs/operating/deployment.md has the measurements behind these.
          resources:
            requests:
              cpu: 500m
              memory: 160Mi
            limits:
              cpu: "1"
              memory: 1280Mi
          # A worker that is busy with a large request answers late, hence the long time-outs.
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Keep serving until every proxy has heard that the pod is going.
            preStop:
              exec:
                command: [sleep, "10"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
