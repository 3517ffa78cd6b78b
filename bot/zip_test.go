package bot_test

import (
	"archive/zip"
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestAZipOfTestsReadsAsItsFiles(t *testing.T) {
	const first, second = "1 3\n*#*\n", "2 2\n**\n*x\n"
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	if err := w.AddFS(fstest.MapFS{"t/2.in": {Data: []byte(first)}, "t/2.out": {Data: []byte("2\n")}, "t/10.in": {Data: []byte(second)}}); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	g := newGroup(t, testdb.SQLite(t))
	zipped := g.run("bob", "solve", file("tests.zip", packed.String()))
	g.want(zipped, "2 bombs")
	if loose := g.run("bob", "solve", file("2.in", first), file("10.in", second)); show(zipped) != show(loose) {
		t.Errorf("the zip gives\n%s\nand its files\n%s", show(zipped), show(loose))
	}
}

func TestALineAfterTheLastBoardIsReported(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.want(g.run("bob", "solve", file("a.txt", "1 3\n*#*\nand then\n##\nas well")), "2 bombs", "Line 4 was not taken as a row.")
}
