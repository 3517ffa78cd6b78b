// Package health serves /healthz, /readyz and /metrics.
package health

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
)

const pingWait = 3 * time.Second

// Connection is a platform's link.
type Connection interface {
	Ready() bool
	Reconnects() uint64
}

// Monitor collects what the routes report. No label names a person or a channel.
type Monitor struct {
	ping      func(context.Context) error
	platforms []platform
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	errors    *prometheus.CounterVec
	latency   *prometheus.HistogramVec
}

type platform struct {
	name string
	Connection
}

// New makes a Monitor from a check of the database and the length of the queue.
func New(ping func(context.Context) error, pending func() int) *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promauto.With(registry)
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "bombgrid_queue_length", Help: "Requests taken and not yet answered."},
		func() float64 { return float64(pending()) })
	return &Monitor{
		ping: ping, registry: registry,
		requests: metrics.NewCounterVec(prometheus.CounterOpts{Name: "bombgrid_requests_total", Help: "Requests, by how they ended."},
			[]string{"platform", "outcome"}),
		errors: metrics.NewCounterVec(prometheus.CounterOpts{Name: "bombgrid_errors_total", Help: "Requests that failed through the bot's or the platform's fault."},
			[]string{"platform"}),
		latency: metrics.NewHistogramVec(prometheus.HistogramOpts{Name: "bombgrid_request_duration_seconds", Help: "Time from a request's arrival to its reply.",
			Buckets: []float64{.01, .03, .1, .3, 1, 3, 10, 30, 100}}, []string{"platform"}),
	}
}

// Watch adds a platform. Call it before Handler.
func (m *Monitor) Watch(name string, c Connection) {
	m.platforms = append(m.platforms, platform{name, c})
	// These show as zero from the start.
	m.requests.WithLabelValues(name, string(dispatch.Answered))
	m.errors.WithLabelValues(name)
	m.latency.WithLabelValues(name)
	metrics, labels := promauto.With(m.registry), prometheus.Labels{"platform": name}
	metrics.NewCounterFunc(prometheus.CounterOpts{Name: "bombgrid_reconnects_total", Help: "Connections made after the first.", ConstLabels: labels},
		func() float64 { return float64(c.Reconnects()) })
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "bombgrid_connected", Help: "1 while events are arriving.", ConstLabels: labels},
		func() float64 {
			if c.Ready() {
				return 1
			}
			return 0
		})
}

// Observe counts a request that has ended.
func (m *Monitor) Observe(platform string, outcome dispatch.Outcome, took time.Duration) {
	m.requests.WithLabelValues(platform, string(outcome)).Inc()
	switch outcome {
	case dispatch.Failed:
		m.errors.WithLabelValues(platform).Inc()
	case dispatch.Answered, dispatch.Refused:
		m.latency.WithLabelValues(platform).Observe(took.Seconds())
	}
}

// Handler serves the three routes.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", m.ready)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}

func (m *Monitor) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), pingWait)
	defer cancel()
	var faults []string
	if m.ping(ctx) != nil {
		faults = append(faults, "database: not taking writes")
	}
	for _, p := range m.platforms {
		if !p.Ready() {
			faults = append(faults, p.name+": not connected")
		}
	}
	if len(faults) > 0 {
		http.Error(w, strings.Join(faults, "\n"), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ready")
}

// Ask asks the bot that listens on addr whether it is ready.
func Ask(ctx context.Context, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	// Not the default transport: a proxy must not be asked about this machine.
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * pingWait}).Do(request)
	if err != nil {
		return fmt.Errorf("no bot answers at %s; is `bombgrid serve` running? (%w)", addr, err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	why, err := io.ReadAll(io.LimitReader(response.Body, 1024))
	if err != nil {
		return err
	}
	return fmt.Errorf("not ready: %s", strings.ReplaceAll(strings.TrimSpace(string(why)), "\n", "; "))
}
