package fit

import (
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestTheLargestGridGivesWay(t *testing.T) {
	reply := chat.Reply{Parts: []chat.Part{{Grid: "*"}, {Grid: "***"}, {Grid: "**"}}}
	got := Grids(reply, func(r chat.Reply) bool { return len(r.Parts[0].Grid+r.Parts[1].Grid+r.Parts[2].Grid) <= 3 })
	if len(got.Files) != 1 || got.Files[0].Name != "grid-2.txt" || string(got.Files[0].Data) != "***\n" || reply.Parts[1].Grid != "***" {
		t.Errorf("got %+v from %+v", got, reply)
	}
	if got := Grids(reply, func(chat.Reply) bool { return false }); len(got.Files) != 3 {
		t.Errorf("with no room, got %+v", got)
	}
}

func TestClipCountsCharacters(t *testing.T) {
	if got := Clip("输入输", 3) + Clip("输入输出", 3); got != "输入输输入…" {
		t.Errorf("got %q", got)
	}
}

func TestALaterGridGivesWayIfThatIsEnough(t *testing.T) {
	reply := chat.Reply{Parts: []chat.Part{{Grid: "a long board"}, {Grid: "code"}}}
	for room, want := range map[int]string{16: "a long boardcode", 12: "a long board", 11: "code", 3: ""} {
		kept := func(r chat.Reply) string { return r.Parts[0].Grid + r.Parts[1].Grid }
		if got := kept(Grids(reply, func(r chat.Reply) bool { return len(kept(r)) <= room })); got != want {
			t.Errorf("room for %d keeps %q, want %q", room, got, want)
		}
	}
}
