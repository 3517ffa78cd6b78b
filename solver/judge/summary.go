package judge

// Failures are the tests that failed in one way.
type Failures struct {
	Verdict Verdict
	Numbers []int
}

// Summary sorts the tests' numbers by their verdicts.
type Summary struct {
	Passed int
	Failed []Failures // in the order of their first tests
}

// Add counts the verdict of the test with that number.
func (s *Summary) Add(number int, v Verdict) {
	if v == Right {
		s.Passed++
		return
	}
	for i, f := range s.Failed {
		if f.Verdict == v {
			s.Failed[i].Numbers = append(f.Numbers, number)
			return
		}
	}
	s.Failed = append(s.Failed, Failures{v, []int{number}})
}
