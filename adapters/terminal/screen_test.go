package terminal

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestButtonsThatAreNumbersGoByName(t *testing.T) {
	var out strings.Builder
	s := &screen{out: &out}
	s.print(chat.Reply{Buttons: [][]chat.Button{{{Label: "2"}, {Label: "3"}, {Label: "Next"}}}}, offer{})
	for text, want := range map[string]string{"1": "", "2": "2", "3": "3", "next": "Next"} {
		if got, _ := s.find("ann", text); got.Label != want {
			t.Errorf("%s presses %q", text, got.Label)
		}
	}
	if !strings.Contains(out.String(), "[2]  [3]  [Next]") {
		t.Error(out.String())
	}
}

func TestButtonsArePressedAsAnInputMethodTypes(t *testing.T) {
	s := &screen{out: new(strings.Builder)}
	s.print(chat.Reply{Buttons: [][]chat.Button{{{Label: "证明"}, {Label: "提示（扣 1 分）"}}}}, offer{})
	for text, want := range map[string]string{"证明": "证明", "１": "证明", "提示": "提示（扣 1 分）", "提": ""} {
		if got, _ := s.find("ann", text); got.Label != want {
			t.Errorf("%s presses %q", text, got.Label)
		}
	}
}
