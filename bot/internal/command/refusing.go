package command

// Refusing lets the option take the words for which why gives an error, and then fail with
// that error. Otherwise they would go to another option, whose error would miss the cause.
func (o Option) Refusing(why func(text string) error) Option {
	set, check := o.set, o.check
	o.set = func(text string) error {
		if err := why(text); err != nil {
			return err
		}
		return set(text)
	}
	o.check = func(text string) error {
		if why(text) == nil {
			return check(text)
		}
		return nil
	}
	return o
}
