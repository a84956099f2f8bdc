package eval

import (
	"errors"
	"math"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// arithmetic folds numbers. Scalars with units need their type, so such a call stays.
func arithmetic(operator byte) func([]*model.Value) (*model.Value, error) {
	return func(args []*model.Value) (*model.Value, error) {
		var total float64
		whole := operator != '/'
		for i, arg := range args {
			number, isNumber := arg.Number()
			if !isNumber {
				return nil, nil
			}
			whole = whole && arg.Is(model.Int)
			switch {
			case i == 0:
				total = number
			case operator == '+':
				total += number
			case operator == '-':
				total -= number
			case operator == '*':
				total *= number
			case number == 0:
				return nil, errors.New("division by zero")
			case operator == '/':
				total /= number
			default:
				total = math.Mod(total, number)
			}
		}
		if whole {
			return model.NewInt(int64(total)), nil
		}
		return model.NewFloat(total), nil
	}
}

func toInteger(round func(float64) float64) func([]*model.Value) (*model.Value, error) {
	return func(args []*model.Value) (*model.Value, error) {
		number, isNumber := args[0].Number()
		if !isNumber {
			return nil, errors.New("its argument must be a number")
		}
		return model.NewInt(int64(round(number))), nil
	}
}

// TOSCA rounds 3.5 to 3.
func roundHalfDown(f float64) float64 { return math.Ceil(f - 0.5) }
