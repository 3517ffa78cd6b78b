package bot_test

import (
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// BenchmarkExport exports a million results. It reports the resident set, since
// SQLite's memory is outside Go's heap.
func BenchmarkExport(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkExport(b, testdb.SQLite(b)) })
	b.Run("postgres", func(b *testing.B) { benchmarkExport(b, testdb.Postgres(b)) })
}

func benchmarkExport(b *testing.B, database string) {
	g := withHistory(b, database, 1_000_000/classSize)
	debug.FreeOSMemory()
	g.must(os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)) // forgets the peak so far
	sent, files := 0, 0
	for b.Loop() {
		reply, err := g.bot.Plan(b.Context(), g.request("alice", chat.ViaCommand, "export")).Run(b.Context())
		if err != nil || !strings.HasPrefix(reply.Parts[0].Text.String(), "1000000 results") {
			b.Fatal(reply.Parts, err)
		}
		sent, files = 0, len(reply.Files)
		for _, f := range reply.Files {
			sent += len(f.Data)
		}
	}
	status, err := os.ReadFile("/proc/self/status")
	g.must(err)
	peak, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	g.must(err)
	b.ReportMetric(peak/1024, "peak-MiB")
	b.ReportMetric(float64(sent)/(1<<20), "sent-MiB")
	b.ReportMetric(float64(files), "files")
}
