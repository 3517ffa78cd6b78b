package i18n

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestEveryProblemCanBeTypedInChinese(t *testing.T) {
	for text, want := range map[string]string{"二分图 三题": "graph rounds=3", "路径覆盖 覆盖": "paths cover", "骑士简单": "knights easy"} {
		if got := EnglishValues(text); got != want {
			t.Errorf("%s is read as %q", text, got)
		}
	}
	for _, p := range problems.All {
		if message.Language("zh").Sentences()[p.Name+".typed"] == nil {
			t.Errorf("%s has no Chinese name", p.Name)
		}
	}
}
