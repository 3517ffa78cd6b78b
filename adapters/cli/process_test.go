package cli

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

const patience = time.Minute

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// server is a running `bombgrid serve`.
type server struct {
	tb      testing.TB
	command *exec.Cmd
	ended   chan struct{}

	mu      sync.Mutex
	log     []string
	changed chan struct{}
}

// startServer takes its tokens only from a stand-in's Env, which also points it there.
func startServer(tb testing.TB, env ...[]string) *server {
	s := &server{tb: tb, command: exec.Command(filepath.Join(binaries, "bombgrid"), "serve"), ended: make(chan struct{}), changed: make(chan struct{})}
	s.command.Dir = tb.TempDir()
	s.command.Env = append([]string{"DATABASE_URL=bot.db", "BOMBGRID_HTTP_ADDR=127.0.0.1:0", "BOMBGRID_LOG_FORMAT=json", "BOMBGRID_LOG_LEVEL=debug"}, slices.Concat(env...)...)
	stderr, err := s.command.StderrPipe()
	must(tb, err)
	must(tb, s.command.Start())
	go func() {
		defer close(s.ended)
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			s.mu.Lock()
			s.log = append(s.log, lines.Text())
			close(s.changed)
			s.changed = make(chan struct{})
			s.mu.Unlock()
		}
		_ = s.command.Wait() // exitCode tells how it went
	}()
	tb.Cleanup(func() {
		s.kill()
		log := strings.Join(s.log, "\n")
		for _, secret := range []string{fakediscord.Token, fakeslack.BotToken, fakeslack.AppToken} {
			if strings.Contains(log, secret) {
				tb.Error("a token is in the log")
			}
		}
		if tb.Failed() {
			tb.Log(log)
		}
	})
	return s
}

func (s *server) kill() {
	_ = s.command.Process.Kill() // it may have ended already
	<-s.ended
}

func (s *server) exitCode() int {
	s.tb.Helper()
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.tb.Fatal("the process goes on")
	}
	return s.command.ProcessState.ExitCode()
}

// logged waits for a line of the log that has the words.
func (s *server) logged(words string) string {
	s.tb.Helper()
	for timeout := time.After(patience); ; {
		s.mu.Lock()
		log, changed := s.log, s.changed
		s.mu.Unlock()
		if i := slices.IndexFunc(log, func(line string) bool { return strings.Contains(line, words) }); i >= 0 {
			return log[i]
		}
		select {
		case <-changed:
		case <-timeout:
			s.tb.Fatalf("%q was never logged", words)
		}
	}
}

func (s *server) address() string {
	var line struct{ Address string }
	must(s.tb, json.Unmarshal([]byte(s.logged("serving health")), &line))
	return line.Address
}

// health runs `bombgrid health` against the server.
func (s *server) health() (string, error) {
	command := exec.Command(s.command.Path, "health")
	command.Dir, command.Env = s.command.Dir, []string{"BOMBGRID_HTTP_ADDR=" + s.address()}
	out, err := command.CombinedOutput()
	return string(out), err
}

// metric adds up the series whose names, with their labels, start so.
func (s *server) metric(prefix string) (sum float64) {
	response, err := http.Get("http://" + s.address() + "/metrics")
	must(s.tb, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(s.tb, err)
	for line := range strings.SplitSeq(string(body), "\n") {
		if strings.HasPrefix(line, prefix) {
			value, err := strconv.ParseFloat(line[strings.LastIndexByte(line, ' ')+1:], 64)
			must(s.tb, err)
			sum += value
		}
	}
	return sum
}

// postgres gives the setting for an empty database, or skips the test.
func postgres(t *testing.T) []string {
	location := os.Getenv("BOMBGRID_TEST_POSTGRES")
	if location == "" {
		t.Skip("PostgreSQL is skipped: BOMBGRID_TEST_POSTGRES names no server")
	}
	db, err := sql.Open("pgx", location)
	must(t, err)
	name := fmt.Sprint("test_", time.Now().UnixNano())
	_, err = db.Exec("CREATE DATABASE " + name)
	must(t, err)
	t.Cleanup(func() {
		_, err := db.Exec("DROP DATABASE " + name + " WITH (FORCE)")
		must(t, err)
		must(t, db.Close())
	})
	u, err := url.Parse(location)
	must(t, err)
	u.Path = name
	return []string{"DATABASE_URL=" + u.String()}
}
