"""marshmallow fields and schemas that both parse requests and describe themselves."""
