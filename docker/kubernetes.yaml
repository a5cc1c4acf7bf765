# A cluster's nodes, for Kubernetes 1.30 or later. Bring your own Redis, PostgreSQL and Ingress.
# docs/cluster.md has the steps. Change the lines marked CHANGE first.
apiVersion: v1
kind: ConfigMap
metadata:
  name: matchblade
data:
  matchblade.yaml: |
    server:
      publicUrl: https://raid.example.com/ # CHANGE
      # CHANGE to the range of your Ingress's pods. Whoever calls from here may claim any player's address.
      trustedProxies: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16]
      # Short, because another node takes over whatever is still running.
      drainSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchblade
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: { app.kubernetes.io/name: matchblade }
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  # A new node adopts raids only after a whole lease, so the old one stays until then.
  minReadySeconds: 15
  template:
    metadata:
      labels: { app.kubernetes.io/name: matchblade }
    spec:
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      # Otherwise Kubernetes sets MATCHBLADE_PORT and others, after the Service's name.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: matchblade }
      containers:
        - name: matchblade
          image: registry.example.com/matchblade:0.4.0 # CHANGE to where you pushed the image of docker/Dockerfile
          ports:
            - { name: http, containerPort: 2567 }
          env:
            - { name: MATCHBLADE_CONFIG, value: /etc/matchblade/matchblade.yaml }
          envFrom:
            - secretRef: { name: matchblade }
          # Raids run on one thread, so add pods, not cores. A CPU limit would make ticks late.
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 2Gi }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          # It passes while Redis or PostgreSQL is away: a restart would lose what waits to be written.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 3
          lifecycle:
            # Time for the Service to stop sending players here.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: settings, mountPath: /etc/matchblade, readOnly: true }
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: settings, configMap: { name: matchblade } }
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: matchblade
spec:
  selector: { app.kubernetes.io/name: matchblade }
  ports:
    - { name: http, port: 80, targetPort: http }
---
# For Prometheus: its name has the address of every node, ready or not.
apiVersion: v1
kind: Service
metadata:
  name: matchblade-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: matchblade }
  ports:
    - { name: http, port: 2567, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: matchblade
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: matchblade }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: matchblade
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: matchblade }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # Under half a core, so that one node has room for another's raids.
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 45 }
  behavior:
    # Each removal makes a node's players reconnect.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - { type: Pods, value: 1, periodSeconds: 300 }
