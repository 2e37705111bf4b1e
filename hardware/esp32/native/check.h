// Turns an ESP-IDF error into a JavaScript exception that names the call.

#pragma once

#include "esp_err.h"
#include "xsmc.h"

#define CHECK(call) \
  do { \
    esp_err_t error = (call); \
    if (error != ESP_OK) xsUnknownError("%s: error %d", #call, error); \
  } while (0)
