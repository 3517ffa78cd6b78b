package localjudge

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a student's program.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "student" {
		student(os.Args[2])
		return
	}
	// Otherwise, under the race detector, every child waits a second before it exits.
	check(os.Setenv("GORACE", "atexit_sleep_ms=0"))
	os.Exit(m.Run())
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func student(flaw string) {
	switch flaw {
	case "coaster":
		coaster(os.Args[3])
		return
	case "contestant":
		contestant(os.Args[3], os.Args[4:])
		return
	case "hang":
		time.Sleep(time.Hour)
	case "flood":
		new(solution).read()
		for {
			fmt.Print(strings.Repeat("searching\n", 100))
		}
	case "named file": // which is not there, so it sees no cells
		fmt.Println(0)
		return
	case "wrapper", "abandons":
		child := exec.Command(os.Args[0], "student", "connected", os.Args[3])
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if check(child.Start()); flaw == "wrapper" {
			check(child.Wait())
		}
	case "connected": // lives for as long as the test's connection does
		conn, err := net.Dial("tcp", os.Args[3])
		check(err)
		_, err = io.Copy(io.Discard, conn)
		check(err)
	}
	s := solution{flaw: flaw}
	s.read()
	switch {
	case flaw == "crash" && s.n >= 3 && s.m >= 2:
		fmt.Fprintln(os.Stderr, "\x1b[2Jout of\rluck")
		os.Exit(3)
	case flaw == "crash" && s.n == 2 && s.m == 3, flaw == "one too many" && s.n > 2:
		fmt.Println(s.solve() + 1)
	case flaw == "silent":
	case flaw == "debug":
		fmt.Println("read", s.n, "rows")
		fallthrough
	default:
		fmt.Print(s.solve(), "\r\n")
	}
}

// solution is the textbook program. It shares no code with the models of its flaws.
type solution struct {
	flaw    string
	n, m    int
	board   [55][55]byte
	next    [][]int
	match   []int
	visited []bool
}

func (s *solution) read() {
	in := bufio.NewReader(os.Stdin)
	_, err := fmt.Fscan(in, &s.n, &s.m)
	check(err)
	if strings.HasPrefix(s.flaw, "swap") {
		s.n, s.m = s.m, s.n
	}
	rest, err := io.ReadAll(in)
	check(err)
	rows := strings.Fields(string(rest))
	for i := range s.n {
		switch {
		case s.flaw == "swap characters":
			copy(s.board[i+1][1:], strings.Join(rows, "")[i*s.m:][:s.m])
		case s.flaw == "swap checked":
			copy(s.board[i+1][1:], rows[i][:s.m])
		case i < len(rows):
			copy(s.board[i+1][1:], rows[i])
		}
	}
}

func (s *solution) wall(c byte, blindIn string) bool {
	return c == '#' && s.flaw != "no walls" && s.flaw != blindIn || c == 'x' && s.flaw == "x wall"
}

func (s *solution) solve() (count int) {
	room := 2501
	if s.flaw == "small arrays" {
		room = 1005
	}
	s.next, s.match, s.visited = make([][]int, room), make([]int, room), make([]bool, room)
	var row, col [55][55]int
	rows, cols := 0, 0
	number := func(before int, total *int) int {
		if before != 0 {
			return before
		}
		*total++
		return *total
	}
	for i := 1; i <= s.n; i++ {
		for j := 1; j <= s.m; j++ {
			c := s.board[i][j]
			if !s.wall(c, "whole rows") {
				row[i][j] = number(row[i][j-1], &rows)
			}
			if !s.wall(c, "whole columns") {
				col[i][j] = number(col[i-1][j], &cols)
			}
			if c == '*' || c == 'x' && s.flaw == "x empty" {
				s.next[row[i][j]] = append(s.next[row[i][j]], col[i][j])
			}
		}
	}
	for u := 1; u <= rows; u++ {
		if !strings.HasPrefix(s.flaw, "uncleared") {
			clear(s.visited)
		}
		if s.search(u) {
			count++
		}
	}
	return count
}

func (s *solution) search(u int) bool {
	for i, v := range s.next[u] {
		if s.flaw == "uncleared backwards" {
			v = s.next[u][len(s.next[u])-1-i]
		}
		if s.visited[v] {
			continue
		}
		if s.visited[v] = true; s.match[v] == 0 || s.flaw != "greedy" && s.search(s.match[v]) {
			s.match[v] = u
			return true
		}
	}
	return false
}
