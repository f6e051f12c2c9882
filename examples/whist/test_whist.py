from cardref.testing import conformance
from whist import Whist

TestWhist = conformance(Whist)
