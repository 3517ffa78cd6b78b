package table

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Key is the same for names that differ only in case, width, Unicode form or the shape of an apostrophe.
func Key(name string) string {
	if utf8.RuneCountInString(name) == len(name) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(width.Fold.String(strings.ReplaceAll(name, "’", "'")))))
}

// sense is what the words of a heading are about.
type sense uint16

const (
	ofName sense = 1 << iota
	ofPerson
	ofOption
	ofChoice // an option with a place in an order
	ofCost
	ofOrder
	ofAddress
	ofNumber // a row's or a person's
	ofTime   // of an answer
	ofRemark
	ofTotal
	ofSeats
	ofTrait   // of a person, such as their age
	ofNothing // such as "your"
	unknown
)

const (
	weekdays = `(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b`
	months   = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b`
)

// senses has English and Chinese words, and those that forms and spreadsheets write in a few other languages.
var senses = sync.OnceValue(func() map[string]sense {
	all := map[string]sense{}
	for s, words := range map[sense]string{
		ofName: "name surname firstname lastname fullname nickname vorname nachname nom prénom nombre nome naam 姓名 名字 昵称",
		ofPerson: "student person people who worker employee staff volunteer member participant applicant candidate agent driver tutor teacher " +
			"mentor speaker presenter player pupil user ta left source from row 学生 人员 成员 员工 同学 老师 工人 志愿者 司机",
		ofOption: "topic slot shift task job project option room role route course session what partner buddy buddies mentee target to right column col item " +
			"availability available time day subject theme thema like want 题目 课题 主题 选题 时段 时间段 时间 任务 项目 选项 班次 岗位 工作 课程 搭档 伙伴 路线",
		ofChoice:  "choice preference pref priority pick wish wahl wunsch choix opción 志愿 选择 意向",
		ofCost:    "cost score weight minute hour price distance value rating profit km duration point rank 成本 费用 分数 得分 权重 耗时 分钟 距离 评分 代价",
		ofOrder:   "rank ranking order 排序 排名",
		ofAddress: "email mail username phone correo courriel 邮箱 邮件 手机 电话 学号 工号",
		ofNumber:  "id no nr number index unnamed # 序号 编号",
		ofTime:    "timestamp submitted submission completion modified zeitstempel horodateur 时间戳 提交答卷时间 提交时间 完成时间 填写时间",
		ofRemark:  "comment note remark feedback else why reason 备注 留言 意见 理由 原因 所用时间 来源 来自",
		ofTotal:   "total subtotal sum count average mean supply σ ø summe gesamt somme suma totale 总数 合计 总计 总分 总和 小计 平均",
		ofSeats:   "seat capacity capacities quota places spots demand 名额 容量 座位 人数上限",
		ofTrait:   "age gpa gender sex pronoun year semester 年龄 性别 年级 绩点",
		ofNothing: "date your you my the a of is s please enter full first last given family preferred address grand max 您的 你的 请输入 请填写 名称 的 是",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] |= s
		}
	}
	return all
})

const longestChineseWord = 6

// senseOf adds up the senses of a heading's words. A number before it, as a form puts there, has none.
func senseOf(heading string) (s sense) {
	if len(heading) > 1000 {
		return unknown
	}
	text := []rune(strings.TrimPrefix(strings.TrimPrefix(Key(heading), "what is your"), "what's your"))
	for at := 0; at < len(text); {
		size, found := 1, sense(0)
		switch c := text[at]; {
		case unicode.Is(unicode.Han, c):
			for size = min(longestChineseWord, len(text)-at); size > 1 && senses()[string(text[at:at+size])] == 0; {
				size--
			}
			fallthrough
		case c == '#':
			found = senses()[string(text[at:at+size])]
		case unicode.IsLetter(c):
			for at+size < len(text) && unicode.IsLetter(text[at+size]) && !unicode.Is(unicode.Han, text[at+size]) {
				size++
			}
			word := string(text[at : at+size])
			if found = senses()[word]; found == 0 && len(word) > 3 {
				found = senses()[strings.TrimSuffix(word, "s")]
			} else if word == "a" && at+size == len(text) || word == "e" { // "Room A", "e-mail"
				found = map[string]sense{"a": unknown, "e": ofNothing}[word]
			}
		case !unicode.IsDigit(c) || s == 0:
			found = ofNothing
			if s == 0 {
				at++
				continue
			}
		}
		if at += size; found == 0 {
			found = unknown
		}
		s |= found
	}
	return s &^ ofNothing
}

// has tells whether some word has one of those senses.
func (s sense) has(those sense) bool { return s&those != 0 }

// is tells whether all its words have one of those senses.
func (s sense) is(those sense) bool { return s != 0 && s&^those == 0 }

// isHeadingWord recognises "Your name" and "Topic", unlike "Room 4".
func isHeadingWord(cell string) bool {
	s := senseOf(cell)
	return s != 0 && !s.has(unknown)
}

// mayBeOption recognises the usual words of headings that options are called too.
func mayBeOption(cell string) bool {
	return slices.Contains([]string{"left", "right", "day", "available", "speaker", "driver", "tutor", "presenter", "email", "phone", "notes", "feedback"}, Key(cell))
}

// isOptionWord recognises "Slot" and "Topic". Those who are chosen may be people too, as mentees are.
func isOptionWord(cell string) bool {
	return senseOf(cell).is(ofOption) && !slices.Contains([]string{"partner", "buddy", "buddie", "mentee", "item", "搭档", "伙伴"}, strings.TrimSuffix(Key(cell), "s"))
}

func isTotal(cell string) bool {
	s := senseOf(cell)
	return s.has(ofTotal) && (!s.has(unknown) || strings.HasPrefix(Key(cell), "total "))
}

func isSeats(cell string) bool {
	s := senseOf(cell)
	return s.has(ofSeats) && s.is(ofSeats|ofNumber)
}

var (
	ordinals   = [...]string{"first top erste erst premier primera", "second zweite zweit deuxième segunda", "third dritte dritt troisième tercera", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	spelledOut = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("ce one", "ce 1", "ce two", "ce 2", "ce three", "ce 3", "ce four", "ce 4", "ce five", "ce 5") // "Choice one"
	})
	isBackup = paste.Lazy(`(?i)\b(?:back-?up|fallback|alternat(?:iv)?e|reserve)\b|备选|备用`)
	ordinal  = paste.Lazy(`第([一二三四五六七八九十]|\d+)|(首)选|(次)选|\b(\d+)(?:st|nd|rd|th)\b|^(\d+)\.? ?(?:wahl|wunsch|choice)|(?:choice|preference|pref|priority|pick|wish|rank|wahl|wunsch|choix|志愿|选择|意向)[ _#]*(\d+|[一二三四五六七八九十])`)
)

// placeOf gives the place that a heading such as "Second choice", "Choice 2" or "2nd" names, or 0.
func placeOf(heading string) int {
	if len(heading) > 300 {
		return 0
	}
	text := spelledOut().Replace(Key(heading))
	words := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	ofOne := len(words) == 1 && utf8.RuneCountInString(words[0]) < 8 && !strings.HasPrefix(text, "第") || senseOf(heading).has(ofChoice|ofOption|ofOrder) || strings.Contains(text, "选")
	if m := ordinal().FindStringSubmatch(text); m != nil && ofOne {
		found := strings.Join(m[1:], "")
		if at := strings.Index("一二三四五六七八九十首次", found); at >= 0 {
			return at/len("一")%10 + 1
		}
		place, _ := strconv.Atoi(found)
		return min(place, 1<<16)
	}
	for i, spellings := range ordinals {
		for spelling := range strings.FieldsSeq(spellings) {
			at := slices.Index(words, spelling)
			if at >= 0 && (len(words) == 1 || at+1 < len(words) && senseOf(words[at+1]).has(ofChoice|ofOption)) || slices.Contains(words, spelling+"wunsch") || slices.Contains(words, spelling+"wahl") {
				return i + 1
			}
		}
	}
	return 0
}
