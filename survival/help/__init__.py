"""The facilitator's part of the manual, as pages of the product."""
