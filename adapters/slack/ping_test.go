package slack

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestOnlyAPingNotifies(t *testing.T) {
	part := chat.Part{Text: chat.Text{{Style: chat.Person, Text: "U1"}, {Text: " <@U2> "}, {Style: chat.Ping, Text: "U3"}}}
	blocks, err := json.Marshal(richText(part))
	if got := string(blocks); err != nil || strings.Count(got, `"user_id"`) != 1 || !strings.Contains(got, `"user_id":"U3"`) {
		t.Errorf("the blocks are %s (%v)", got, err)
	}
	if got := summary(chat.Reply{Parts: []chat.Part{part}}); got != "U1 &lt;@U2&gt; <@U3>" {
		t.Errorf("the text is %q", got)
	}
}
