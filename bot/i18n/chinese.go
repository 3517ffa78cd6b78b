package i18n

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/message"
)

// What people type in Chinese is put into the English that commands are read in, so
// that each rule of reading is written once.

// chineseCommands gives each command's Chinese names. The first name that fits counts.
var chineseCommands = [...][2]string{
	{"signup start", "发起报名 开始报名 报名开始"}, {"signup close", "结束报名 报名结束"}, {"signup why", "报名结果"}, {"signup choose", "填志愿 报名"},
	{"practice next", "练习下一题 练习下一轮 下一题 下一轮"}, {"practice extend", "练习延长 练习加时 延长练习"},
	{"practice stop", "练习结束 练习停止 结束练习 停止练习"}, {"practice status", "练习状态 状态"},
	{"homework set", "作业布置 作业设置 布置作业 设置作业 留作业"}, {"homework extend", "作业延长 作业加时 延长作业"},
	{"homework excuse", "作业免交 作业免做 免交作业 免做作业"}, {"homework reopen", "作业重开 作业重新开放 重开作业 重新开放作业"},
	{"homework close", "作业结束 作业关闭 作业停止 结束作业 关闭作业"}, {"homework show", "作业查看 查看作业 我的作业 作业"},
	{"daily off", "每日一题关闭 每日一题关 每日一题停止 每日关闭 每日关 关闭每日一题 停止每日一题"},
	{"daily set", "每日一题设置 每日设置 设置每日一题 每日一题 每日"},
	{"practice start", "练习开始 开始练习 开始 练习"}, {"practice extend", "延长 加时"}, {"practice stop", "结束 停止"},
	{"class join", "加入班级 班级加入"}, {"class leave", "退出班级 班级退出"}, {"class add", "班级添加 添加学生"}, {"class remove", "班级移出 移出学生"},
	{"class name", "班级命名 班级名称"}, {"class show", "班级名单 查看班级 我的班级"},
	{"match", "分配"}, {"duel", "对决 挑战 单挑"},
	{"explain", "讲解 解释"}, {"solve", "求解 解"}, {"check", "检查 验证"}, {"random", "随机 出题"}, {"tests", "测试数据 数据"},
	{"judge", "评测 对拍"}, {"answer", "提交 作答"}, {"hint", "提示"}, {"progress", "学习进度 进度"}, {"learn", "学习 课程 上课"},
	{"leaderboard", "排行榜 排名 榜单"}, {"stats", "统计 战绩"}, {"export", "导出"}, {"settings", "设置"}, {"reset", "重置"},
	{"forget", "删除我的数据"}, {"help", "帮助"}, {"hello", "你好 您好"},
}

// chineseGroups gives the Chinese name of each group of commands.
var chineseGroups = [...][2]string{{"practice", "练习"}, {"daily", "每日一题"}, {"homework", "作业"}, {"signup", "报名"}, {"class", "班级"}}

// chineseValues gives the Chinese for options and their values, a longer word before its own beginning.
var chineseValues = [...][2]string{
	{"Asia/Shanghai", "北京时间 北京 上海 中国"}, {"easy", "简单"}, {"medium", "中等 普通"}, {"hard", "困难"}, {"expert", "专家"},
	{"today", "今天"}, {"tomorrow", "明天"}, {"overmorrow", "后天"}, {"daily", "每天 每日"}, {"weekdays", "工作日"}, {"weekends", "周末"},
	{"week", "本周"}, {"term", "本学期 学期"}, {"all", "全部 总榜"}, {"manual", "手动"}, {"auto", "自动"},
	{"place", "放置"}, {"improve", "改进"}, {"cover", "覆盖"}, {"code", "编程"}, {"model", "建模"}, {"program", "程序"}, {"mixed", "混合"},
	{"options", "选项"}, {"seats", "名额"}, {"title", "标题"}, {"note", "备注 说明"}, {"opens", "开放时间"}, {"preview=yes", "预览"},
	{"zh", "简体中文 中文"}, {"en", "英文 英语"}, {"reveal", "揭晓"}, {"off", "关闭 关"}, {"on", "开启 开"}, {"none", "无"},
	{"level", "难度"}, {"zone", "时区"}, {"due", "截止时间"}, {"time", "时间 限时"}, {"rounds", "轮数 题数"}, {"size", "大小"}, {"seed", "种子"},
	{"format", "格式"}, {"problem", "题型"}, {"language", "语言"}, {"leaders", "组长"}, {"file", "文件"}, {"", "截止 、 的 之前 前 后 内"},
}

// HasChinese tells whether the text has a Chinese character.
func HasChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// ChineseCommand finds the command that the text starts with in Chinese, spaced or not,
// and gives the text after it.
func ChineseCommand(text string) (name, rest string, found bool) {
	for _, command := range chineseCommands {
		for word := range strings.FieldsSeq(command[1]) {
			rest, found = text, true
			for _, r := range word {
				if rest, found = strings.CutPrefix(strings.TrimLeftFunc(rest, unicode.IsSpace), string(r)); !found {
					break
				}
			}
			if found {
				return command[0], " " + strings.TrimLeft(rest, "：，。！？:,"), true
			}
		}
	}
	return "", text, false
}

// EnglishTopic gives the group or the command that a text names in Chinese, or else the text.
func EnglishTopic(text string) string {
	for _, group := range chineseGroups {
		if text == group[1] {
			return group[0]
		}
	}
	name, _, _ := ChineseCommand(text)
	return cmp.Or(name, text)
}

type rewrite struct {
	pattern *regexp.Regexp
	with    func(parts []string) string
}

var chineseRewrites = sync.OnceValue(func() []rewrite {
	const weekday = `(?:周|星期|礼拜)([一二三四五六日天])`
	day := func(name string) string {
		return strings.Fields("mon tue wed thu fri sat sun sun")[slices.Index([]rune("一二三四五六日天"), []rune(name)[0])]
	}
	on := func(pattern string, with func([]string) string) rewrite {
		return rewrite{regexp.MustCompile(pattern), with}
	}
	units := map[string]string{"秒": "s", "分": "m", "小时": "h", "天": "d", "周": "w", "星期": "w"}
	return []rewrite{
		on(`每?`+weekday+` ?[至到~-] ?`+weekday, func(p []string) string { return " " + day(p[1]) + "-" + day(p[2]) + " " }),
		on(`(下)?[每这本个]*`+weekday, func(p []string) string { return strings.Replace(" "+p[1]+day(p[2])+" ", "下", "next ", 1) }),
		on(`[零〇一二两三四五六七八九十]+`, func(p []string) string { return numeral(p[0]) }),
		on(`(?:(\d{4}) ?年)? ?(\d\d?) ?月 ?(\d\d?) ?[日号]`, func(p []string) string {
			return " " + strings.TrimPrefix(fmt.Sprintf("%s-%02s-%02s ", p[1], p[2], p[3]), "-")
		}),
		on(`(今晚|明晚|今早|明早|凌晨|早上|早晨|上午|中午|下午|傍晚|晚上)? ?(\d\d?) ?(点钟?|时|:)(半|\d\d?分|\d\d)?`, clock),
		on(`(\d*)(?: ?个)?半个?小时`, func(p []string) string { return " " + cmp.Or(p[1], "0") + ".5h " }),
		on(`([\d.]+) ?个?(秒|分|小时|天|周|星期)钟?`, func(p []string) string { return " " + p[1] + units[p[2]] + " " }),
		on(`第 ?(\d+) ?课`, func(p []string) string { return " lesson=" + p[1] + " " }),
		on(`第 ?(\d+) ?题:?`, func(p []string) string { return " task=" + p[1] + " " }),
		on(`(\d+) ?(?:轮|道题|道|题)`, func(p []string) string { return " rounds=" + p[1] + " " }),
	}
})

// numeral reads a number below 100, or else digit by digit, as in a year.
func numeral(text string) string {
	digits := strings.NewReplacer("零", "0", "〇", "0", "一", "1", "二", "2", "两", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9").Replace(text)
	if tens, ones, found := strings.Cut(digits, "十"); found {
		return cmp.Or(tens, "1") + cmp.Or(ones, "0")
	}
	return digits
}

func clock(parts []string) string {
	period, minute := parts[1], cmp.Or(strings.NewReplacer("半", "30", "分", "").Replace(parts[4]), "0")
	hour, _ := strconv.Atoi(parts[2])
	switch evening := strings.Contains(period, "晚"); {
	case period == "" && parts[3] != ":" && hour <= 12: // it could be morning or evening, which is refused
		return " " + parts[2] + "? "
	case evening && hour <= 12, period == "下午" && hour < 12, period == "中午" && hour < 3:
		hour += 12
	case period == "凌晨" && hour == 12:
		hour = 0
	}
	return fmt.Sprintf(" %s %d:%02s ", map[string]string{"今晚": "today", "今早": "today", "明晚": "tomorrow", "明早": "tomorrow"}[period], hour, minute)
}

var chineseWords = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, value := range chineseValues {
		for word := range strings.FieldsSeq(value[1]) {
			pairs = append(pairs, word, " "+value[0]+" ")
		}
	}
	return strings.NewReplacer(pairs...)
})

// chineseProblems reads the names that each problem gives as its message "typed", with spaces between.
var chineseProblems = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	sentences := message.Language("zh").Sentences()
	for _, id := range slices.Sorted(maps.Keys(sentences)) {
		if problem, isName := strings.CutSuffix(id, ".typed"); isName {
			for word := range strings.FieldsSeq(sentences[id].Other) {
				pairs = append(pairs, word, " "+problem+" ")
			}
		}
	}
	return strings.NewReplacer(pairs...)
})

// EnglishValues puts options and their values into English. Text with no Chinese
// stays as it is, and so do mentions, which hold people's names.
func EnglishValues(text string) string {
	if !HasChinese(text) {
		return text
	}
	if before, after, found := strings.Cut(text, "<@"); found {
		mention, after, _ := strings.Cut(after, ">")
		return EnglishValues(before) + " <@" + mention + "> " + EnglishValues(after)
	}
	// These go first, since they may hold what looks like a number.
	text = chineseProblems().Replace(strings.ReplaceAll(width.Fold.String(text), "东八区", "北京"))
	for _, r := range chineseRewrites() {
		text = r.pattern.ReplaceAllStringFunc(text, func(match string) string { return r.with(r.pattern.FindStringSubmatch(match)) })
	}
	return strings.Join(strings.Fields(chineseWords().Replace(text)), " ")
}
