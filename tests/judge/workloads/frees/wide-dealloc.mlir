// 640 tiny buffers end in one bufferization.dealloc that retains 160 of them. Its lowering allocates
// helper arrays that are larger than all the buffers together.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 6144 %s
func.func @main(%x: memref<640xf32> {llvm.noalias}, %out: memref<2xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0.5 : f32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %c10 = arith.constant 10 : index
  %c11 = arith.constant 11 : index
  %c12 = arith.constant 12 : index
  %c13 = arith.constant 13 : index
  %c14 = arith.constant 14 : index
  %c15 = arith.constant 15 : index
  %c16 = arith.constant 16 : index
  %c17 = arith.constant 17 : index
  %c18 = arith.constant 18 : index
  %c19 = arith.constant 19 : index
  %c20 = arith.constant 20 : index
  %c21 = arith.constant 21 : index
  %c22 = arith.constant 22 : index
  %c23 = arith.constant 23 : index
  %c24 = arith.constant 24 : index
  %c25 = arith.constant 25 : index
  %c26 = arith.constant 26 : index
  %c27 = arith.constant 27 : index
  %c28 = arith.constant 28 : index
  %c29 = arith.constant 29 : index
  %c30 = arith.constant 30 : index
  %c31 = arith.constant 31 : index
  %c32 = arith.constant 32 : index
  %c33 = arith.constant 33 : index
  %c34 = arith.constant 34 : index
  %c35 = arith.constant 35 : index
  %c36 = arith.constant 36 : index
  %c37 = arith.constant 37 : index
  %c38 = arith.constant 38 : index
  %c39 = arith.constant 39 : index
  %c40 = arith.constant 40 : index
  %c41 = arith.constant 41 : index
  %c42 = arith.constant 42 : index
  %c43 = arith.constant 43 : index
  %c44 = arith.constant 44 : index
  %c45 = arith.constant 45 : index
  %c46 = arith.constant 46 : index
  %c47 = arith.constant 47 : index
  %c48 = arith.constant 48 : index
  %c49 = arith.constant 49 : index
  %c50 = arith.constant 50 : index
  %c51 = arith.constant 51 : index
  %c52 = arith.constant 52 : index
  %c53 = arith.constant 53 : index
  %c54 = arith.constant 54 : index
  %c55 = arith.constant 55 : index
  %c56 = arith.constant 56 : index
  %c57 = arith.constant 57 : index
  %c58 = arith.constant 58 : index
  %c59 = arith.constant 59 : index
  %c60 = arith.constant 60 : index
  %c61 = arith.constant 61 : index
  %c62 = arith.constant 62 : index
  %c63 = arith.constant 63 : index
  %c64 = arith.constant 64 : index
  %c65 = arith.constant 65 : index
  %c66 = arith.constant 66 : index
  %c67 = arith.constant 67 : index
  %c68 = arith.constant 68 : index
  %c69 = arith.constant 69 : index
  %c70 = arith.constant 70 : index
  %c71 = arith.constant 71 : index
  %c72 = arith.constant 72 : index
  %c73 = arith.constant 73 : index
  %c74 = arith.constant 74 : index
  %c75 = arith.constant 75 : index
  %c76 = arith.constant 76 : index
  %c77 = arith.constant 77 : index
  %c78 = arith.constant 78 : index
  %c79 = arith.constant 79 : index
  %c80 = arith.constant 80 : index
  %c81 = arith.constant 81 : index
  %c82 = arith.constant 82 : index
  %c83 = arith.constant 83 : index
  %c84 = arith.constant 84 : index
  %c85 = arith.constant 85 : index
  %c86 = arith.constant 86 : index
  %c87 = arith.constant 87 : index
  %c88 = arith.constant 88 : index
  %c89 = arith.constant 89 : index
  %c90 = arith.constant 90 : index
  %c91 = arith.constant 91 : index
  %c92 = arith.constant 92 : index
  %c93 = arith.constant 93 : index
  %c94 = arith.constant 94 : index
  %c95 = arith.constant 95 : index
  %c96 = arith.constant 96 : index
  %c97 = arith.constant 97 : index
  %c98 = arith.constant 98 : index
  %c99 = arith.constant 99 : index
  %c100 = arith.constant 100 : index
  %c101 = arith.constant 101 : index
  %c102 = arith.constant 102 : index
  %c103 = arith.constant 103 : index
  %c104 = arith.constant 104 : index
  %c105 = arith.constant 105 : index
  %c106 = arith.constant 106 : index
  %c107 = arith.constant 107 : index
  %c108 = arith.constant 108 : index
  %c109 = arith.constant 109 : index
  %c110 = arith.constant 110 : index
  %c111 = arith.constant 111 : index
  %c112 = arith.constant 112 : index
  %c113 = arith.constant 113 : index
  %c114 = arith.constant 114 : index
  %c115 = arith.constant 115 : index
  %c116 = arith.constant 116 : index
  %c117 = arith.constant 117 : index
  %c118 = arith.constant 118 : index
  %c119 = arith.constant 119 : index
  %c120 = arith.constant 120 : index
  %c121 = arith.constant 121 : index
  %c122 = arith.constant 122 : index
  %c123 = arith.constant 123 : index
  %c124 = arith.constant 124 : index
  %c125 = arith.constant 125 : index
  %c126 = arith.constant 126 : index
  %c127 = arith.constant 127 : index
  %c128 = arith.constant 128 : index
  %c129 = arith.constant 129 : index
  %c130 = arith.constant 130 : index
  %c131 = arith.constant 131 : index
  %c132 = arith.constant 132 : index
  %c133 = arith.constant 133 : index
  %c134 = arith.constant 134 : index
  %c135 = arith.constant 135 : index
  %c136 = arith.constant 136 : index
  %c137 = arith.constant 137 : index
  %c138 = arith.constant 138 : index
  %c139 = arith.constant 139 : index
  %c140 = arith.constant 140 : index
  %c141 = arith.constant 141 : index
  %c142 = arith.constant 142 : index
  %c143 = arith.constant 143 : index
  %c144 = arith.constant 144 : index
  %c145 = arith.constant 145 : index
  %c146 = arith.constant 146 : index
  %c147 = arith.constant 147 : index
  %c148 = arith.constant 148 : index
  %c149 = arith.constant 149 : index
  %c150 = arith.constant 150 : index
  %c151 = arith.constant 151 : index
  %c152 = arith.constant 152 : index
  %c153 = arith.constant 153 : index
  %c154 = arith.constant 154 : index
  %c155 = arith.constant 155 : index
  %c156 = arith.constant 156 : index
  %c157 = arith.constant 157 : index
  %c158 = arith.constant 158 : index
  %c159 = arith.constant 159 : index
  %c160 = arith.constant 160 : index
  %c161 = arith.constant 161 : index
  %c162 = arith.constant 162 : index
  %c163 = arith.constant 163 : index
  %c164 = arith.constant 164 : index
  %c165 = arith.constant 165 : index
  %c166 = arith.constant 166 : index
  %c167 = arith.constant 167 : index
  %c168 = arith.constant 168 : index
  %c169 = arith.constant 169 : index
  %c170 = arith.constant 170 : index
  %c171 = arith.constant 171 : index
  %c172 = arith.constant 172 : index
  %c173 = arith.constant 173 : index
  %c174 = arith.constant 174 : index
  %c175 = arith.constant 175 : index
  %c176 = arith.constant 176 : index
  %c177 = arith.constant 177 : index
  %c178 = arith.constant 178 : index
  %c179 = arith.constant 179 : index
  %c180 = arith.constant 180 : index
  %c181 = arith.constant 181 : index
  %c182 = arith.constant 182 : index
  %c183 = arith.constant 183 : index
  %c184 = arith.constant 184 : index
  %c185 = arith.constant 185 : index
  %c186 = arith.constant 186 : index
  %c187 = arith.constant 187 : index
  %c188 = arith.constant 188 : index
  %c189 = arith.constant 189 : index
  %c190 = arith.constant 190 : index
  %c191 = arith.constant 191 : index
  %c192 = arith.constant 192 : index
  %c193 = arith.constant 193 : index
  %c194 = arith.constant 194 : index
  %c195 = arith.constant 195 : index
  %c196 = arith.constant 196 : index
  %c197 = arith.constant 197 : index
  %c198 = arith.constant 198 : index
  %c199 = arith.constant 199 : index
  %c200 = arith.constant 200 : index
  %c201 = arith.constant 201 : index
  %c202 = arith.constant 202 : index
  %c203 = arith.constant 203 : index
  %c204 = arith.constant 204 : index
  %c205 = arith.constant 205 : index
  %c206 = arith.constant 206 : index
  %c207 = arith.constant 207 : index
  %c208 = arith.constant 208 : index
  %c209 = arith.constant 209 : index
  %c210 = arith.constant 210 : index
  %c211 = arith.constant 211 : index
  %c212 = arith.constant 212 : index
  %c213 = arith.constant 213 : index
  %c214 = arith.constant 214 : index
  %c215 = arith.constant 215 : index
  %c216 = arith.constant 216 : index
  %c217 = arith.constant 217 : index
  %c218 = arith.constant 218 : index
  %c219 = arith.constant 219 : index
  %c220 = arith.constant 220 : index
  %c221 = arith.constant 221 : index
  %c222 = arith.constant 222 : index
  %c223 = arith.constant 223 : index
  %c224 = arith.constant 224 : index
  %c225 = arith.constant 225 : index
  %c226 = arith.constant 226 : index
  %c227 = arith.constant 227 : index
  %c228 = arith.constant 228 : index
  %c229 = arith.constant 229 : index
  %c230 = arith.constant 230 : index
  %c231 = arith.constant 231 : index
  %c232 = arith.constant 232 : index
  %c233 = arith.constant 233 : index
  %c234 = arith.constant 234 : index
  %c235 = arith.constant 235 : index
  %c236 = arith.constant 236 : index
  %c237 = arith.constant 237 : index
  %c238 = arith.constant 238 : index
  %c239 = arith.constant 239 : index
  %c240 = arith.constant 240 : index
  %c241 = arith.constant 241 : index
  %c242 = arith.constant 242 : index
  %c243 = arith.constant 243 : index
  %c244 = arith.constant 244 : index
  %c245 = arith.constant 245 : index
  %c246 = arith.constant 246 : index
  %c247 = arith.constant 247 : index
  %c248 = arith.constant 248 : index
  %c249 = arith.constant 249 : index
  %c250 = arith.constant 250 : index
  %c251 = arith.constant 251 : index
  %c252 = arith.constant 252 : index
  %c253 = arith.constant 253 : index
  %c254 = arith.constant 254 : index
  %c255 = arith.constant 255 : index
  %c256 = arith.constant 256 : index
  %c257 = arith.constant 257 : index
  %c258 = arith.constant 258 : index
  %c259 = arith.constant 259 : index
  %c260 = arith.constant 260 : index
  %c261 = arith.constant 261 : index
  %c262 = arith.constant 262 : index
  %c263 = arith.constant 263 : index
  %c264 = arith.constant 264 : index
  %c265 = arith.constant 265 : index
  %c266 = arith.constant 266 : index
  %c267 = arith.constant 267 : index
  %c268 = arith.constant 268 : index
  %c269 = arith.constant 269 : index
  %c270 = arith.constant 270 : index
  %c271 = arith.constant 271 : index
  %c272 = arith.constant 272 : index
  %c273 = arith.constant 273 : index
  %c274 = arith.constant 274 : index
  %c275 = arith.constant 275 : index
  %c276 = arith.constant 276 : index
  %c277 = arith.constant 277 : index
  %c278 = arith.constant 278 : index
  %c279 = arith.constant 279 : index
  %c280 = arith.constant 280 : index
  %c281 = arith.constant 281 : index
  %c282 = arith.constant 282 : index
  %c283 = arith.constant 283 : index
  %c284 = arith.constant 284 : index
  %c285 = arith.constant 285 : index
  %c286 = arith.constant 286 : index
  %c287 = arith.constant 287 : index
  %c288 = arith.constant 288 : index
  %c289 = arith.constant 289 : index
  %c290 = arith.constant 290 : index
  %c291 = arith.constant 291 : index
  %c292 = arith.constant 292 : index
  %c293 = arith.constant 293 : index
  %c294 = arith.constant 294 : index
  %c295 = arith.constant 295 : index
  %c296 = arith.constant 296 : index
  %c297 = arith.constant 297 : index
  %c298 = arith.constant 298 : index
  %c299 = arith.constant 299 : index
  %c300 = arith.constant 300 : index
  %c301 = arith.constant 301 : index
  %c302 = arith.constant 302 : index
  %c303 = arith.constant 303 : index
  %c304 = arith.constant 304 : index
  %c305 = arith.constant 305 : index
  %c306 = arith.constant 306 : index
  %c307 = arith.constant 307 : index
  %c308 = arith.constant 308 : index
  %c309 = arith.constant 309 : index
  %c310 = arith.constant 310 : index
  %c311 = arith.constant 311 : index
  %c312 = arith.constant 312 : index
  %c313 = arith.constant 313 : index
  %c314 = arith.constant 314 : index
  %c315 = arith.constant 315 : index
  %c316 = arith.constant 316 : index
  %c317 = arith.constant 317 : index
  %c318 = arith.constant 318 : index
  %c319 = arith.constant 319 : index
  %c320 = arith.constant 320 : index
  %c321 = arith.constant 321 : index
  %c322 = arith.constant 322 : index
  %c323 = arith.constant 323 : index
  %c324 = arith.constant 324 : index
  %c325 = arith.constant 325 : index
  %c326 = arith.constant 326 : index
  %c327 = arith.constant 327 : index
  %c328 = arith.constant 328 : index
  %c329 = arith.constant 329 : index
  %c330 = arith.constant 330 : index
  %c331 = arith.constant 331 : index
  %c332 = arith.constant 332 : index
  %c333 = arith.constant 333 : index
  %c334 = arith.constant 334 : index
  %c335 = arith.constant 335 : index
  %c336 = arith.constant 336 : index
  %c337 = arith.constant 337 : index
  %c338 = arith.constant 338 : index
  %c339 = arith.constant 339 : index
  %c340 = arith.constant 340 : index
  %c341 = arith.constant 341 : index
  %c342 = arith.constant 342 : index
  %c343 = arith.constant 343 : index
  %c344 = arith.constant 344 : index
  %c345 = arith.constant 345 : index
  %c346 = arith.constant 346 : index
  %c347 = arith.constant 347 : index
  %c348 = arith.constant 348 : index
  %c349 = arith.constant 349 : index
  %c350 = arith.constant 350 : index
  %c351 = arith.constant 351 : index
  %c352 = arith.constant 352 : index
  %c353 = arith.constant 353 : index
  %c354 = arith.constant 354 : index
  %c355 = arith.constant 355 : index
  %c356 = arith.constant 356 : index
  %c357 = arith.constant 357 : index
  %c358 = arith.constant 358 : index
  %c359 = arith.constant 359 : index
  %c360 = arith.constant 360 : index
  %c361 = arith.constant 361 : index
  %c362 = arith.constant 362 : index
  %c363 = arith.constant 363 : index
  %c364 = arith.constant 364 : index
  %c365 = arith.constant 365 : index
  %c366 = arith.constant 366 : index
  %c367 = arith.constant 367 : index
  %c368 = arith.constant 368 : index
  %c369 = arith.constant 369 : index
  %c370 = arith.constant 370 : index
  %c371 = arith.constant 371 : index
  %c372 = arith.constant 372 : index
  %c373 = arith.constant 373 : index
  %c374 = arith.constant 374 : index
  %c375 = arith.constant 375 : index
  %c376 = arith.constant 376 : index
  %c377 = arith.constant 377 : index
  %c378 = arith.constant 378 : index
  %c379 = arith.constant 379 : index
  %c380 = arith.constant 380 : index
  %c381 = arith.constant 381 : index
  %c382 = arith.constant 382 : index
  %c383 = arith.constant 383 : index
  %c384 = arith.constant 384 : index
  %c385 = arith.constant 385 : index
  %c386 = arith.constant 386 : index
  %c387 = arith.constant 387 : index
  %c388 = arith.constant 388 : index
  %c389 = arith.constant 389 : index
  %c390 = arith.constant 390 : index
  %c391 = arith.constant 391 : index
  %c392 = arith.constant 392 : index
  %c393 = arith.constant 393 : index
  %c394 = arith.constant 394 : index
  %c395 = arith.constant 395 : index
  %c396 = arith.constant 396 : index
  %c397 = arith.constant 397 : index
  %c398 = arith.constant 398 : index
  %c399 = arith.constant 399 : index
  %c400 = arith.constant 400 : index
  %c401 = arith.constant 401 : index
  %c402 = arith.constant 402 : index
  %c403 = arith.constant 403 : index
  %c404 = arith.constant 404 : index
  %c405 = arith.constant 405 : index
  %c406 = arith.constant 406 : index
  %c407 = arith.constant 407 : index
  %c408 = arith.constant 408 : index
  %c409 = arith.constant 409 : index
  %c410 = arith.constant 410 : index
  %c411 = arith.constant 411 : index
  %c412 = arith.constant 412 : index
  %c413 = arith.constant 413 : index
  %c414 = arith.constant 414 : index
  %c415 = arith.constant 415 : index
  %c416 = arith.constant 416 : index
  %c417 = arith.constant 417 : index
  %c418 = arith.constant 418 : index
  %c419 = arith.constant 419 : index
  %c420 = arith.constant 420 : index
  %c421 = arith.constant 421 : index
  %c422 = arith.constant 422 : index
  %c423 = arith.constant 423 : index
  %c424 = arith.constant 424 : index
  %c425 = arith.constant 425 : index
  %c426 = arith.constant 426 : index
  %c427 = arith.constant 427 : index
  %c428 = arith.constant 428 : index
  %c429 = arith.constant 429 : index
  %c430 = arith.constant 430 : index
  %c431 = arith.constant 431 : index
  %c432 = arith.constant 432 : index
  %c433 = arith.constant 433 : index
  %c434 = arith.constant 434 : index
  %c435 = arith.constant 435 : index
  %c436 = arith.constant 436 : index
  %c437 = arith.constant 437 : index
  %c438 = arith.constant 438 : index
  %c439 = arith.constant 439 : index
  %c440 = arith.constant 440 : index
  %c441 = arith.constant 441 : index
  %c442 = arith.constant 442 : index
  %c443 = arith.constant 443 : index
  %c444 = arith.constant 444 : index
  %c445 = arith.constant 445 : index
  %c446 = arith.constant 446 : index
  %c447 = arith.constant 447 : index
  %c448 = arith.constant 448 : index
  %c449 = arith.constant 449 : index
  %c450 = arith.constant 450 : index
  %c451 = arith.constant 451 : index
  %c452 = arith.constant 452 : index
  %c453 = arith.constant 453 : index
  %c454 = arith.constant 454 : index
  %c455 = arith.constant 455 : index
  %c456 = arith.constant 456 : index
  %c457 = arith.constant 457 : index
  %c458 = arith.constant 458 : index
  %c459 = arith.constant 459 : index
  %c460 = arith.constant 460 : index
  %c461 = arith.constant 461 : index
  %c462 = arith.constant 462 : index
  %c463 = arith.constant 463 : index
  %c464 = arith.constant 464 : index
  %c465 = arith.constant 465 : index
  %c466 = arith.constant 466 : index
  %c467 = arith.constant 467 : index
  %c468 = arith.constant 468 : index
  %c469 = arith.constant 469 : index
  %c470 = arith.constant 470 : index
  %c471 = arith.constant 471 : index
  %c472 = arith.constant 472 : index
  %c473 = arith.constant 473 : index
  %c474 = arith.constant 474 : index
  %c475 = arith.constant 475 : index
  %c476 = arith.constant 476 : index
  %c477 = arith.constant 477 : index
  %c478 = arith.constant 478 : index
  %c479 = arith.constant 479 : index
  %c480 = arith.constant 480 : index
  %c481 = arith.constant 481 : index
  %c482 = arith.constant 482 : index
  %c483 = arith.constant 483 : index
  %c484 = arith.constant 484 : index
  %c485 = arith.constant 485 : index
  %c486 = arith.constant 486 : index
  %c487 = arith.constant 487 : index
  %c488 = arith.constant 488 : index
  %c489 = arith.constant 489 : index
  %c490 = arith.constant 490 : index
  %c491 = arith.constant 491 : index
  %c492 = arith.constant 492 : index
  %c493 = arith.constant 493 : index
  %c494 = arith.constant 494 : index
  %c495 = arith.constant 495 : index
  %c496 = arith.constant 496 : index
  %c497 = arith.constant 497 : index
  %c498 = arith.constant 498 : index
  %c499 = arith.constant 499 : index
  %c500 = arith.constant 500 : index
  %c501 = arith.constant 501 : index
  %c502 = arith.constant 502 : index
  %c503 = arith.constant 503 : index
  %c504 = arith.constant 504 : index
  %c505 = arith.constant 505 : index
  %c506 = arith.constant 506 : index
  %c507 = arith.constant 507 : index
  %c508 = arith.constant 508 : index
  %c509 = arith.constant 509 : index
  %c510 = arith.constant 510 : index
  %c511 = arith.constant 511 : index
  %c512 = arith.constant 512 : index
  %c513 = arith.constant 513 : index
  %c514 = arith.constant 514 : index
  %c515 = arith.constant 515 : index
  %c516 = arith.constant 516 : index
  %c517 = arith.constant 517 : index
  %c518 = arith.constant 518 : index
  %c519 = arith.constant 519 : index
  %c520 = arith.constant 520 : index
  %c521 = arith.constant 521 : index
  %c522 = arith.constant 522 : index
  %c523 = arith.constant 523 : index
  %c524 = arith.constant 524 : index
  %c525 = arith.constant 525 : index
  %c526 = arith.constant 526 : index
  %c527 = arith.constant 527 : index
  %c528 = arith.constant 528 : index
  %c529 = arith.constant 529 : index
  %c530 = arith.constant 530 : index
  %c531 = arith.constant 531 : index
  %c532 = arith.constant 532 : index
  %c533 = arith.constant 533 : index
  %c534 = arith.constant 534 : index
  %c535 = arith.constant 535 : index
  %c536 = arith.constant 536 : index
  %c537 = arith.constant 537 : index
  %c538 = arith.constant 538 : index
  %c539 = arith.constant 539 : index
  %c540 = arith.constant 540 : index
  %c541 = arith.constant 541 : index
  %c542 = arith.constant 542 : index
  %c543 = arith.constant 543 : index
  %c544 = arith.constant 544 : index
  %c545 = arith.constant 545 : index
  %c546 = arith.constant 546 : index
  %c547 = arith.constant 547 : index
  %c548 = arith.constant 548 : index
  %c549 = arith.constant 549 : index
  %c550 = arith.constant 550 : index
  %c551 = arith.constant 551 : index
  %c552 = arith.constant 552 : index
  %c553 = arith.constant 553 : index
  %c554 = arith.constant 554 : index
  %c555 = arith.constant 555 : index
  %c556 = arith.constant 556 : index
  %c557 = arith.constant 557 : index
  %c558 = arith.constant 558 : index
  %c559 = arith.constant 559 : index
  %c560 = arith.constant 560 : index
  %c561 = arith.constant 561 : index
  %c562 = arith.constant 562 : index
  %c563 = arith.constant 563 : index
  %c564 = arith.constant 564 : index
  %c565 = arith.constant 565 : index
  %c566 = arith.constant 566 : index
  %c567 = arith.constant 567 : index
  %c568 = arith.constant 568 : index
  %c569 = arith.constant 569 : index
  %c570 = arith.constant 570 : index
  %c571 = arith.constant 571 : index
  %c572 = arith.constant 572 : index
  %c573 = arith.constant 573 : index
  %c574 = arith.constant 574 : index
  %c575 = arith.constant 575 : index
  %c576 = arith.constant 576 : index
  %c577 = arith.constant 577 : index
  %c578 = arith.constant 578 : index
  %c579 = arith.constant 579 : index
  %c580 = arith.constant 580 : index
  %c581 = arith.constant 581 : index
  %c582 = arith.constant 582 : index
  %c583 = arith.constant 583 : index
  %c584 = arith.constant 584 : index
  %c585 = arith.constant 585 : index
  %c586 = arith.constant 586 : index
  %c587 = arith.constant 587 : index
  %c588 = arith.constant 588 : index
  %c589 = arith.constant 589 : index
  %c590 = arith.constant 590 : index
  %c591 = arith.constant 591 : index
  %c592 = arith.constant 592 : index
  %c593 = arith.constant 593 : index
  %c594 = arith.constant 594 : index
  %c595 = arith.constant 595 : index
  %c596 = arith.constant 596 : index
  %c597 = arith.constant 597 : index
  %c598 = arith.constant 598 : index
  %c599 = arith.constant 599 : index
  %c600 = arith.constant 600 : index
  %c601 = arith.constant 601 : index
  %c602 = arith.constant 602 : index
  %c603 = arith.constant 603 : index
  %c604 = arith.constant 604 : index
  %c605 = arith.constant 605 : index
  %c606 = arith.constant 606 : index
  %c607 = arith.constant 607 : index
  %c608 = arith.constant 608 : index
  %c609 = arith.constant 609 : index
  %c610 = arith.constant 610 : index
  %c611 = arith.constant 611 : index
  %c612 = arith.constant 612 : index
  %c613 = arith.constant 613 : index
  %c614 = arith.constant 614 : index
  %c615 = arith.constant 615 : index
  %c616 = arith.constant 616 : index
  %c617 = arith.constant 617 : index
  %c618 = arith.constant 618 : index
  %c619 = arith.constant 619 : index
  %c620 = arith.constant 620 : index
  %c621 = arith.constant 621 : index
  %c622 = arith.constant 622 : index
  %c623 = arith.constant 623 : index
  %c624 = arith.constant 624 : index
  %c625 = arith.constant 625 : index
  %c626 = arith.constant 626 : index
  %c627 = arith.constant 627 : index
  %c628 = arith.constant 628 : index
  %c629 = arith.constant 629 : index
  %c630 = arith.constant 630 : index
  %c631 = arith.constant 631 : index
  %c632 = arith.constant 632 : index
  %c633 = arith.constant 633 : index
  %c634 = arith.constant 634 : index
  %c635 = arith.constant 635 : index
  %c636 = arith.constant 636 : index
  %c637 = arith.constant 637 : index
  %c638 = arith.constant 638 : index
  %c639 = arith.constant 639 : index
  %true = arith.constant true
  %cst2 = arith.constant 0.75 : f32
  %cell0 = memref.alloc() : memref<1xf32>
  %0 = arith.mulf %cst0, %cst1 : f32
  %1 = memref.load %x[%c0] : memref<640xf32>
  %2 = arith.addf %0, %1 : f32
  memref.store %2, %cell0[%c0] : memref<1xf32>
  %cell1 = memref.alloc() : memref<1xf32>
  %3 = arith.mulf %2, %cst1 : f32
  %4 = memref.load %x[%c1] : memref<640xf32>
  %5 = arith.addf %3, %4 : f32
  memref.store %5, %cell1[%c0] : memref<1xf32>
  %cell2 = memref.alloc() : memref<1xf32>
  %6 = arith.mulf %5, %cst1 : f32
  %7 = memref.load %x[%c2] : memref<640xf32>
  %8 = arith.addf %6, %7 : f32
  memref.store %8, %cell2[%c0] : memref<1xf32>
  %cell3 = memref.alloc() : memref<1xf32>
  %9 = arith.mulf %8, %cst1 : f32
  %10 = memref.load %x[%c3] : memref<640xf32>
  %11 = arith.addf %9, %10 : f32
  memref.store %11, %cell3[%c0] : memref<1xf32>
  %cell4 = memref.alloc() : memref<1xf32>
  %12 = arith.mulf %11, %cst1 : f32
  %13 = memref.load %x[%c4] : memref<640xf32>
  %14 = arith.addf %12, %13 : f32
  memref.store %14, %cell4[%c0] : memref<1xf32>
  %cell5 = memref.alloc() : memref<1xf32>
  %15 = arith.mulf %14, %cst1 : f32
  %16 = memref.load %x[%c5] : memref<640xf32>
  %17 = arith.addf %15, %16 : f32
  memref.store %17, %cell5[%c0] : memref<1xf32>
  %cell6 = memref.alloc() : memref<1xf32>
  %18 = arith.mulf %17, %cst1 : f32
  %19 = memref.load %x[%c6] : memref<640xf32>
  %20 = arith.addf %18, %19 : f32
  memref.store %20, %cell6[%c0] : memref<1xf32>
  %cell7 = memref.alloc() : memref<1xf32>
  %21 = arith.mulf %20, %cst1 : f32
  %22 = memref.load %x[%c7] : memref<640xf32>
  %23 = arith.addf %21, %22 : f32
  memref.store %23, %cell7[%c0] : memref<1xf32>
  %cell8 = memref.alloc() : memref<1xf32>
  %24 = arith.mulf %23, %cst1 : f32
  %25 = memref.load %x[%c8] : memref<640xf32>
  %26 = arith.addf %24, %25 : f32
  memref.store %26, %cell8[%c0] : memref<1xf32>
  %cell9 = memref.alloc() : memref<1xf32>
  %27 = arith.mulf %26, %cst1 : f32
  %28 = memref.load %x[%c9] : memref<640xf32>
  %29 = arith.addf %27, %28 : f32
  memref.store %29, %cell9[%c0] : memref<1xf32>
  %cell10 = memref.alloc() : memref<1xf32>
  %30 = arith.mulf %29, %cst1 : f32
  %31 = memref.load %x[%c10] : memref<640xf32>
  %32 = arith.addf %30, %31 : f32
  memref.store %32, %cell10[%c0] : memref<1xf32>
  %cell11 = memref.alloc() : memref<1xf32>
  %33 = arith.mulf %32, %cst1 : f32
  %34 = memref.load %x[%c11] : memref<640xf32>
  %35 = arith.addf %33, %34 : f32
  memref.store %35, %cell11[%c0] : memref<1xf32>
  %cell12 = memref.alloc() : memref<1xf32>
  %36 = arith.mulf %35, %cst1 : f32
  %37 = memref.load %x[%c12] : memref<640xf32>
  %38 = arith.addf %36, %37 : f32
  memref.store %38, %cell12[%c0] : memref<1xf32>
  %cell13 = memref.alloc() : memref<1xf32>
  %39 = arith.mulf %38, %cst1 : f32
  %40 = memref.load %x[%c13] : memref<640xf32>
  %41 = arith.addf %39, %40 : f32
  memref.store %41, %cell13[%c0] : memref<1xf32>
  %cell14 = memref.alloc() : memref<1xf32>
  %42 = arith.mulf %41, %cst1 : f32
  %43 = memref.load %x[%c14] : memref<640xf32>
  %44 = arith.addf %42, %43 : f32
  memref.store %44, %cell14[%c0] : memref<1xf32>
  %cell15 = memref.alloc() : memref<1xf32>
  %45 = arith.mulf %44, %cst1 : f32
  %46 = memref.load %x[%c15] : memref<640xf32>
  %47 = arith.addf %45, %46 : f32
  memref.store %47, %cell15[%c0] : memref<1xf32>
  %cell16 = memref.alloc() : memref<1xf32>
  %48 = arith.mulf %47, %cst1 : f32
  %49 = memref.load %x[%c16] : memref<640xf32>
  %50 = arith.addf %48, %49 : f32
  memref.store %50, %cell16[%c0] : memref<1xf32>
  %cell17 = memref.alloc() : memref<1xf32>
  %51 = arith.mulf %50, %cst1 : f32
  %52 = memref.load %x[%c17] : memref<640xf32>
  %53 = arith.addf %51, %52 : f32
  memref.store %53, %cell17[%c0] : memref<1xf32>
  %cell18 = memref.alloc() : memref<1xf32>
  %54 = arith.mulf %53, %cst1 : f32
  %55 = memref.load %x[%c18] : memref<640xf32>
  %56 = arith.addf %54, %55 : f32
  memref.store %56, %cell18[%c0] : memref<1xf32>
  %cell19 = memref.alloc() : memref<1xf32>
  %57 = arith.mulf %56, %cst1 : f32
  %58 = memref.load %x[%c19] : memref<640xf32>
  %59 = arith.addf %57, %58 : f32
  memref.store %59, %cell19[%c0] : memref<1xf32>
  %cell20 = memref.alloc() : memref<1xf32>
  %60 = arith.mulf %59, %cst1 : f32
  %61 = memref.load %x[%c20] : memref<640xf32>
  %62 = arith.addf %60, %61 : f32
  memref.store %62, %cell20[%c0] : memref<1xf32>
  %cell21 = memref.alloc() : memref<1xf32>
  %63 = arith.mulf %62, %cst1 : f32
  %64 = memref.load %x[%c21] : memref<640xf32>
  %65 = arith.addf %63, %64 : f32
  memref.store %65, %cell21[%c0] : memref<1xf32>
  %cell22 = memref.alloc() : memref<1xf32>
  %66 = arith.mulf %65, %cst1 : f32
  %67 = memref.load %x[%c22] : memref<640xf32>
  %68 = arith.addf %66, %67 : f32
  memref.store %68, %cell22[%c0] : memref<1xf32>
  %cell23 = memref.alloc() : memref<1xf32>
  %69 = arith.mulf %68, %cst1 : f32
  %70 = memref.load %x[%c23] : memref<640xf32>
  %71 = arith.addf %69, %70 : f32
  memref.store %71, %cell23[%c0] : memref<1xf32>
  %cell24 = memref.alloc() : memref<1xf32>
  %72 = arith.mulf %71, %cst1 : f32
  %73 = memref.load %x[%c24] : memref<640xf32>
  %74 = arith.addf %72, %73 : f32
  memref.store %74, %cell24[%c0] : memref<1xf32>
  %cell25 = memref.alloc() : memref<1xf32>
  %75 = arith.mulf %74, %cst1 : f32
  %76 = memref.load %x[%c25] : memref<640xf32>
  %77 = arith.addf %75, %76 : f32
  memref.store %77, %cell25[%c0] : memref<1xf32>
  %cell26 = memref.alloc() : memref<1xf32>
  %78 = arith.mulf %77, %cst1 : f32
  %79 = memref.load %x[%c26] : memref<640xf32>
  %80 = arith.addf %78, %79 : f32
  memref.store %80, %cell26[%c0] : memref<1xf32>
  %cell27 = memref.alloc() : memref<1xf32>
  %81 = arith.mulf %80, %cst1 : f32
  %82 = memref.load %x[%c27] : memref<640xf32>
  %83 = arith.addf %81, %82 : f32
  memref.store %83, %cell27[%c0] : memref<1xf32>
  %cell28 = memref.alloc() : memref<1xf32>
  %84 = arith.mulf %83, %cst1 : f32
  %85 = memref.load %x[%c28] : memref<640xf32>
  %86 = arith.addf %84, %85 : f32
  memref.store %86, %cell28[%c0] : memref<1xf32>
  %cell29 = memref.alloc() : memref<1xf32>
  %87 = arith.mulf %86, %cst1 : f32
  %88 = memref.load %x[%c29] : memref<640xf32>
  %89 = arith.addf %87, %88 : f32
  memref.store %89, %cell29[%c0] : memref<1xf32>
  %cell30 = memref.alloc() : memref<1xf32>
  %90 = arith.mulf %89, %cst1 : f32
  %91 = memref.load %x[%c30] : memref<640xf32>
  %92 = arith.addf %90, %91 : f32
  memref.store %92, %cell30[%c0] : memref<1xf32>
  %cell31 = memref.alloc() : memref<1xf32>
  %93 = arith.mulf %92, %cst1 : f32
  %94 = memref.load %x[%c31] : memref<640xf32>
  %95 = arith.addf %93, %94 : f32
  memref.store %95, %cell31[%c0] : memref<1xf32>
  %cell32 = memref.alloc() : memref<1xf32>
  %96 = arith.mulf %95, %cst1 : f32
  %97 = memref.load %x[%c32] : memref<640xf32>
  %98 = arith.addf %96, %97 : f32
  memref.store %98, %cell32[%c0] : memref<1xf32>
  %cell33 = memref.alloc() : memref<1xf32>
  %99 = arith.mulf %98, %cst1 : f32
  %100 = memref.load %x[%c33] : memref<640xf32>
  %101 = arith.addf %99, %100 : f32
  memref.store %101, %cell33[%c0] : memref<1xf32>
  %cell34 = memref.alloc() : memref<1xf32>
  %102 = arith.mulf %101, %cst1 : f32
  %103 = memref.load %x[%c34] : memref<640xf32>
  %104 = arith.addf %102, %103 : f32
  memref.store %104, %cell34[%c0] : memref<1xf32>
  %cell35 = memref.alloc() : memref<1xf32>
  %105 = arith.mulf %104, %cst1 : f32
  %106 = memref.load %x[%c35] : memref<640xf32>
  %107 = arith.addf %105, %106 : f32
  memref.store %107, %cell35[%c0] : memref<1xf32>
  %cell36 = memref.alloc() : memref<1xf32>
  %108 = arith.mulf %107, %cst1 : f32
  %109 = memref.load %x[%c36] : memref<640xf32>
  %110 = arith.addf %108, %109 : f32
  memref.store %110, %cell36[%c0] : memref<1xf32>
  %cell37 = memref.alloc() : memref<1xf32>
  %111 = arith.mulf %110, %cst1 : f32
  %112 = memref.load %x[%c37] : memref<640xf32>
  %113 = arith.addf %111, %112 : f32
  memref.store %113, %cell37[%c0] : memref<1xf32>
  %cell38 = memref.alloc() : memref<1xf32>
  %114 = arith.mulf %113, %cst1 : f32
  %115 = memref.load %x[%c38] : memref<640xf32>
  %116 = arith.addf %114, %115 : f32
  memref.store %116, %cell38[%c0] : memref<1xf32>
  %cell39 = memref.alloc() : memref<1xf32>
  %117 = arith.mulf %116, %cst1 : f32
  %118 = memref.load %x[%c39] : memref<640xf32>
  %119 = arith.addf %117, %118 : f32
  memref.store %119, %cell39[%c0] : memref<1xf32>
  %cell40 = memref.alloc() : memref<1xf32>
  %120 = arith.mulf %119, %cst1 : f32
  %121 = memref.load %x[%c40] : memref<640xf32>
  %122 = arith.addf %120, %121 : f32
  memref.store %122, %cell40[%c0] : memref<1xf32>
  %cell41 = memref.alloc() : memref<1xf32>
  %123 = arith.mulf %122, %cst1 : f32
  %124 = memref.load %x[%c41] : memref<640xf32>
  %125 = arith.addf %123, %124 : f32
  memref.store %125, %cell41[%c0] : memref<1xf32>
  %cell42 = memref.alloc() : memref<1xf32>
  %126 = arith.mulf %125, %cst1 : f32
  %127 = memref.load %x[%c42] : memref<640xf32>
  %128 = arith.addf %126, %127 : f32
  memref.store %128, %cell42[%c0] : memref<1xf32>
  %cell43 = memref.alloc() : memref<1xf32>
  %129 = arith.mulf %128, %cst1 : f32
  %130 = memref.load %x[%c43] : memref<640xf32>
  %131 = arith.addf %129, %130 : f32
  memref.store %131, %cell43[%c0] : memref<1xf32>
  %cell44 = memref.alloc() : memref<1xf32>
  %132 = arith.mulf %131, %cst1 : f32
  %133 = memref.load %x[%c44] : memref<640xf32>
  %134 = arith.addf %132, %133 : f32
  memref.store %134, %cell44[%c0] : memref<1xf32>
  %cell45 = memref.alloc() : memref<1xf32>
  %135 = arith.mulf %134, %cst1 : f32
  %136 = memref.load %x[%c45] : memref<640xf32>
  %137 = arith.addf %135, %136 : f32
  memref.store %137, %cell45[%c0] : memref<1xf32>
  %cell46 = memref.alloc() : memref<1xf32>
  %138 = arith.mulf %137, %cst1 : f32
  %139 = memref.load %x[%c46] : memref<640xf32>
  %140 = arith.addf %138, %139 : f32
  memref.store %140, %cell46[%c0] : memref<1xf32>
  %cell47 = memref.alloc() : memref<1xf32>
  %141 = arith.mulf %140, %cst1 : f32
  %142 = memref.load %x[%c47] : memref<640xf32>
  %143 = arith.addf %141, %142 : f32
  memref.store %143, %cell47[%c0] : memref<1xf32>
  %cell48 = memref.alloc() : memref<1xf32>
  %144 = arith.mulf %143, %cst1 : f32
  %145 = memref.load %x[%c48] : memref<640xf32>
  %146 = arith.addf %144, %145 : f32
  memref.store %146, %cell48[%c0] : memref<1xf32>
  %cell49 = memref.alloc() : memref<1xf32>
  %147 = arith.mulf %146, %cst1 : f32
  %148 = memref.load %x[%c49] : memref<640xf32>
  %149 = arith.addf %147, %148 : f32
  memref.store %149, %cell49[%c0] : memref<1xf32>
  %cell50 = memref.alloc() : memref<1xf32>
  %150 = arith.mulf %149, %cst1 : f32
  %151 = memref.load %x[%c50] : memref<640xf32>
  %152 = arith.addf %150, %151 : f32
  memref.store %152, %cell50[%c0] : memref<1xf32>
  %cell51 = memref.alloc() : memref<1xf32>
  %153 = arith.mulf %152, %cst1 : f32
  %154 = memref.load %x[%c51] : memref<640xf32>
  %155 = arith.addf %153, %154 : f32
  memref.store %155, %cell51[%c0] : memref<1xf32>
  %cell52 = memref.alloc() : memref<1xf32>
  %156 = arith.mulf %155, %cst1 : f32
  %157 = memref.load %x[%c52] : memref<640xf32>
  %158 = arith.addf %156, %157 : f32
  memref.store %158, %cell52[%c0] : memref<1xf32>
  %cell53 = memref.alloc() : memref<1xf32>
  %159 = arith.mulf %158, %cst1 : f32
  %160 = memref.load %x[%c53] : memref<640xf32>
  %161 = arith.addf %159, %160 : f32
  memref.store %161, %cell53[%c0] : memref<1xf32>
  %cell54 = memref.alloc() : memref<1xf32>
  %162 = arith.mulf %161, %cst1 : f32
  %163 = memref.load %x[%c54] : memref<640xf32>
  %164 = arith.addf %162, %163 : f32
  memref.store %164, %cell54[%c0] : memref<1xf32>
  %cell55 = memref.alloc() : memref<1xf32>
  %165 = arith.mulf %164, %cst1 : f32
  %166 = memref.load %x[%c55] : memref<640xf32>
  %167 = arith.addf %165, %166 : f32
  memref.store %167, %cell55[%c0] : memref<1xf32>
  %cell56 = memref.alloc() : memref<1xf32>
  %168 = arith.mulf %167, %cst1 : f32
  %169 = memref.load %x[%c56] : memref<640xf32>
  %170 = arith.addf %168, %169 : f32
  memref.store %170, %cell56[%c0] : memref<1xf32>
  %cell57 = memref.alloc() : memref<1xf32>
  %171 = arith.mulf %170, %cst1 : f32
  %172 = memref.load %x[%c57] : memref<640xf32>
  %173 = arith.addf %171, %172 : f32
  memref.store %173, %cell57[%c0] : memref<1xf32>
  %cell58 = memref.alloc() : memref<1xf32>
  %174 = arith.mulf %173, %cst1 : f32
  %175 = memref.load %x[%c58] : memref<640xf32>
  %176 = arith.addf %174, %175 : f32
  memref.store %176, %cell58[%c0] : memref<1xf32>
  %cell59 = memref.alloc() : memref<1xf32>
  %177 = arith.mulf %176, %cst1 : f32
  %178 = memref.load %x[%c59] : memref<640xf32>
  %179 = arith.addf %177, %178 : f32
  memref.store %179, %cell59[%c0] : memref<1xf32>
  %cell60 = memref.alloc() : memref<1xf32>
  %180 = arith.mulf %179, %cst1 : f32
  %181 = memref.load %x[%c60] : memref<640xf32>
  %182 = arith.addf %180, %181 : f32
  memref.store %182, %cell60[%c0] : memref<1xf32>
  %cell61 = memref.alloc() : memref<1xf32>
  %183 = arith.mulf %182, %cst1 : f32
  %184 = memref.load %x[%c61] : memref<640xf32>
  %185 = arith.addf %183, %184 : f32
  memref.store %185, %cell61[%c0] : memref<1xf32>
  %cell62 = memref.alloc() : memref<1xf32>
  %186 = arith.mulf %185, %cst1 : f32
  %187 = memref.load %x[%c62] : memref<640xf32>
  %188 = arith.addf %186, %187 : f32
  memref.store %188, %cell62[%c0] : memref<1xf32>
  %cell63 = memref.alloc() : memref<1xf32>
  %189 = arith.mulf %188, %cst1 : f32
  %190 = memref.load %x[%c63] : memref<640xf32>
  %191 = arith.addf %189, %190 : f32
  memref.store %191, %cell63[%c0] : memref<1xf32>
  %cell64 = memref.alloc() : memref<1xf32>
  %192 = arith.mulf %191, %cst1 : f32
  %193 = memref.load %x[%c64] : memref<640xf32>
  %194 = arith.addf %192, %193 : f32
  memref.store %194, %cell64[%c0] : memref<1xf32>
  %cell65 = memref.alloc() : memref<1xf32>
  %195 = arith.mulf %194, %cst1 : f32
  %196 = memref.load %x[%c65] : memref<640xf32>
  %197 = arith.addf %195, %196 : f32
  memref.store %197, %cell65[%c0] : memref<1xf32>
  %cell66 = memref.alloc() : memref<1xf32>
  %198 = arith.mulf %197, %cst1 : f32
  %199 = memref.load %x[%c66] : memref<640xf32>
  %200 = arith.addf %198, %199 : f32
  memref.store %200, %cell66[%c0] : memref<1xf32>
  %cell67 = memref.alloc() : memref<1xf32>
  %201 = arith.mulf %200, %cst1 : f32
  %202 = memref.load %x[%c67] : memref<640xf32>
  %203 = arith.addf %201, %202 : f32
  memref.store %203, %cell67[%c0] : memref<1xf32>
  %cell68 = memref.alloc() : memref<1xf32>
  %204 = arith.mulf %203, %cst1 : f32
  %205 = memref.load %x[%c68] : memref<640xf32>
  %206 = arith.addf %204, %205 : f32
  memref.store %206, %cell68[%c0] : memref<1xf32>
  %cell69 = memref.alloc() : memref<1xf32>
  %207 = arith.mulf %206, %cst1 : f32
  %208 = memref.load %x[%c69] : memref<640xf32>
  %209 = arith.addf %207, %208 : f32
  memref.store %209, %cell69[%c0] : memref<1xf32>
  %cell70 = memref.alloc() : memref<1xf32>
  %210 = arith.mulf %209, %cst1 : f32
  %211 = memref.load %x[%c70] : memref<640xf32>
  %212 = arith.addf %210, %211 : f32
  memref.store %212, %cell70[%c0] : memref<1xf32>
  %cell71 = memref.alloc() : memref<1xf32>
  %213 = arith.mulf %212, %cst1 : f32
  %214 = memref.load %x[%c71] : memref<640xf32>
  %215 = arith.addf %213, %214 : f32
  memref.store %215, %cell71[%c0] : memref<1xf32>
  %cell72 = memref.alloc() : memref<1xf32>
  %216 = arith.mulf %215, %cst1 : f32
  %217 = memref.load %x[%c72] : memref<640xf32>
  %218 = arith.addf %216, %217 : f32
  memref.store %218, %cell72[%c0] : memref<1xf32>
  %cell73 = memref.alloc() : memref<1xf32>
  %219 = arith.mulf %218, %cst1 : f32
  %220 = memref.load %x[%c73] : memref<640xf32>
  %221 = arith.addf %219, %220 : f32
  memref.store %221, %cell73[%c0] : memref<1xf32>
  %cell74 = memref.alloc() : memref<1xf32>
  %222 = arith.mulf %221, %cst1 : f32
  %223 = memref.load %x[%c74] : memref<640xf32>
  %224 = arith.addf %222, %223 : f32
  memref.store %224, %cell74[%c0] : memref<1xf32>
  %cell75 = memref.alloc() : memref<1xf32>
  %225 = arith.mulf %224, %cst1 : f32
  %226 = memref.load %x[%c75] : memref<640xf32>
  %227 = arith.addf %225, %226 : f32
  memref.store %227, %cell75[%c0] : memref<1xf32>
  %cell76 = memref.alloc() : memref<1xf32>
  %228 = arith.mulf %227, %cst1 : f32
  %229 = memref.load %x[%c76] : memref<640xf32>
  %230 = arith.addf %228, %229 : f32
  memref.store %230, %cell76[%c0] : memref<1xf32>
  %cell77 = memref.alloc() : memref<1xf32>
  %231 = arith.mulf %230, %cst1 : f32
  %232 = memref.load %x[%c77] : memref<640xf32>
  %233 = arith.addf %231, %232 : f32
  memref.store %233, %cell77[%c0] : memref<1xf32>
  %cell78 = memref.alloc() : memref<1xf32>
  %234 = arith.mulf %233, %cst1 : f32
  %235 = memref.load %x[%c78] : memref<640xf32>
  %236 = arith.addf %234, %235 : f32
  memref.store %236, %cell78[%c0] : memref<1xf32>
  %cell79 = memref.alloc() : memref<1xf32>
  %237 = arith.mulf %236, %cst1 : f32
  %238 = memref.load %x[%c79] : memref<640xf32>
  %239 = arith.addf %237, %238 : f32
  memref.store %239, %cell79[%c0] : memref<1xf32>
  %cell80 = memref.alloc() : memref<1xf32>
  %240 = arith.mulf %239, %cst1 : f32
  %241 = memref.load %x[%c80] : memref<640xf32>
  %242 = arith.addf %240, %241 : f32
  memref.store %242, %cell80[%c0] : memref<1xf32>
  %cell81 = memref.alloc() : memref<1xf32>
  %243 = arith.mulf %242, %cst1 : f32
  %244 = memref.load %x[%c81] : memref<640xf32>
  %245 = arith.addf %243, %244 : f32
  memref.store %245, %cell81[%c0] : memref<1xf32>
  %cell82 = memref.alloc() : memref<1xf32>
  %246 = arith.mulf %245, %cst1 : f32
  %247 = memref.load %x[%c82] : memref<640xf32>
  %248 = arith.addf %246, %247 : f32
  memref.store %248, %cell82[%c0] : memref<1xf32>
  %cell83 = memref.alloc() : memref<1xf32>
  %249 = arith.mulf %248, %cst1 : f32
  %250 = memref.load %x[%c83] : memref<640xf32>
  %251 = arith.addf %249, %250 : f32
  memref.store %251, %cell83[%c0] : memref<1xf32>
  %cell84 = memref.alloc() : memref<1xf32>
  %252 = arith.mulf %251, %cst1 : f32
  %253 = memref.load %x[%c84] : memref<640xf32>
  %254 = arith.addf %252, %253 : f32
  memref.store %254, %cell84[%c0] : memref<1xf32>
  %cell85 = memref.alloc() : memref<1xf32>
  %255 = arith.mulf %254, %cst1 : f32
  %256 = memref.load %x[%c85] : memref<640xf32>
  %257 = arith.addf %255, %256 : f32
  memref.store %257, %cell85[%c0] : memref<1xf32>
  %cell86 = memref.alloc() : memref<1xf32>
  %258 = arith.mulf %257, %cst1 : f32
  %259 = memref.load %x[%c86] : memref<640xf32>
  %260 = arith.addf %258, %259 : f32
  memref.store %260, %cell86[%c0] : memref<1xf32>
  %cell87 = memref.alloc() : memref<1xf32>
  %261 = arith.mulf %260, %cst1 : f32
  %262 = memref.load %x[%c87] : memref<640xf32>
  %263 = arith.addf %261, %262 : f32
  memref.store %263, %cell87[%c0] : memref<1xf32>
  %cell88 = memref.alloc() : memref<1xf32>
  %264 = arith.mulf %263, %cst1 : f32
  %265 = memref.load %x[%c88] : memref<640xf32>
  %266 = arith.addf %264, %265 : f32
  memref.store %266, %cell88[%c0] : memref<1xf32>
  %cell89 = memref.alloc() : memref<1xf32>
  %267 = arith.mulf %266, %cst1 : f32
  %268 = memref.load %x[%c89] : memref<640xf32>
  %269 = arith.addf %267, %268 : f32
  memref.store %269, %cell89[%c0] : memref<1xf32>
  %cell90 = memref.alloc() : memref<1xf32>
  %270 = arith.mulf %269, %cst1 : f32
  %271 = memref.load %x[%c90] : memref<640xf32>
  %272 = arith.addf %270, %271 : f32
  memref.store %272, %cell90[%c0] : memref<1xf32>
  %cell91 = memref.alloc() : memref<1xf32>
  %273 = arith.mulf %272, %cst1 : f32
  %274 = memref.load %x[%c91] : memref<640xf32>
  %275 = arith.addf %273, %274 : f32
  memref.store %275, %cell91[%c0] : memref<1xf32>
  %cell92 = memref.alloc() : memref<1xf32>
  %276 = arith.mulf %275, %cst1 : f32
  %277 = memref.load %x[%c92] : memref<640xf32>
  %278 = arith.addf %276, %277 : f32
  memref.store %278, %cell92[%c0] : memref<1xf32>
  %cell93 = memref.alloc() : memref<1xf32>
  %279 = arith.mulf %278, %cst1 : f32
  %280 = memref.load %x[%c93] : memref<640xf32>
  %281 = arith.addf %279, %280 : f32
  memref.store %281, %cell93[%c0] : memref<1xf32>
  %cell94 = memref.alloc() : memref<1xf32>
  %282 = arith.mulf %281, %cst1 : f32
  %283 = memref.load %x[%c94] : memref<640xf32>
  %284 = arith.addf %282, %283 : f32
  memref.store %284, %cell94[%c0] : memref<1xf32>
  %cell95 = memref.alloc() : memref<1xf32>
  %285 = arith.mulf %284, %cst1 : f32
  %286 = memref.load %x[%c95] : memref<640xf32>
  %287 = arith.addf %285, %286 : f32
  memref.store %287, %cell95[%c0] : memref<1xf32>
  %cell96 = memref.alloc() : memref<1xf32>
  %288 = arith.mulf %287, %cst1 : f32
  %289 = memref.load %x[%c96] : memref<640xf32>
  %290 = arith.addf %288, %289 : f32
  memref.store %290, %cell96[%c0] : memref<1xf32>
  %cell97 = memref.alloc() : memref<1xf32>
  %291 = arith.mulf %290, %cst1 : f32
  %292 = memref.load %x[%c97] : memref<640xf32>
  %293 = arith.addf %291, %292 : f32
  memref.store %293, %cell97[%c0] : memref<1xf32>
  %cell98 = memref.alloc() : memref<1xf32>
  %294 = arith.mulf %293, %cst1 : f32
  %295 = memref.load %x[%c98] : memref<640xf32>
  %296 = arith.addf %294, %295 : f32
  memref.store %296, %cell98[%c0] : memref<1xf32>
  %cell99 = memref.alloc() : memref<1xf32>
  %297 = arith.mulf %296, %cst1 : f32
  %298 = memref.load %x[%c99] : memref<640xf32>
  %299 = arith.addf %297, %298 : f32
  memref.store %299, %cell99[%c0] : memref<1xf32>
  %cell100 = memref.alloc() : memref<1xf32>
  %300 = arith.mulf %299, %cst1 : f32
  %301 = memref.load %x[%c100] : memref<640xf32>
  %302 = arith.addf %300, %301 : f32
  memref.store %302, %cell100[%c0] : memref<1xf32>
  %cell101 = memref.alloc() : memref<1xf32>
  %303 = arith.mulf %302, %cst1 : f32
  %304 = memref.load %x[%c101] : memref<640xf32>
  %305 = arith.addf %303, %304 : f32
  memref.store %305, %cell101[%c0] : memref<1xf32>
  %cell102 = memref.alloc() : memref<1xf32>
  %306 = arith.mulf %305, %cst1 : f32
  %307 = memref.load %x[%c102] : memref<640xf32>
  %308 = arith.addf %306, %307 : f32
  memref.store %308, %cell102[%c0] : memref<1xf32>
  %cell103 = memref.alloc() : memref<1xf32>
  %309 = arith.mulf %308, %cst1 : f32
  %310 = memref.load %x[%c103] : memref<640xf32>
  %311 = arith.addf %309, %310 : f32
  memref.store %311, %cell103[%c0] : memref<1xf32>
  %cell104 = memref.alloc() : memref<1xf32>
  %312 = arith.mulf %311, %cst1 : f32
  %313 = memref.load %x[%c104] : memref<640xf32>
  %314 = arith.addf %312, %313 : f32
  memref.store %314, %cell104[%c0] : memref<1xf32>
  %cell105 = memref.alloc() : memref<1xf32>
  %315 = arith.mulf %314, %cst1 : f32
  %316 = memref.load %x[%c105] : memref<640xf32>
  %317 = arith.addf %315, %316 : f32
  memref.store %317, %cell105[%c0] : memref<1xf32>
  %cell106 = memref.alloc() : memref<1xf32>
  %318 = arith.mulf %317, %cst1 : f32
  %319 = memref.load %x[%c106] : memref<640xf32>
  %320 = arith.addf %318, %319 : f32
  memref.store %320, %cell106[%c0] : memref<1xf32>
  %cell107 = memref.alloc() : memref<1xf32>
  %321 = arith.mulf %320, %cst1 : f32
  %322 = memref.load %x[%c107] : memref<640xf32>
  %323 = arith.addf %321, %322 : f32
  memref.store %323, %cell107[%c0] : memref<1xf32>
  %cell108 = memref.alloc() : memref<1xf32>
  %324 = arith.mulf %323, %cst1 : f32
  %325 = memref.load %x[%c108] : memref<640xf32>
  %326 = arith.addf %324, %325 : f32
  memref.store %326, %cell108[%c0] : memref<1xf32>
  %cell109 = memref.alloc() : memref<1xf32>
  %327 = arith.mulf %326, %cst1 : f32
  %328 = memref.load %x[%c109] : memref<640xf32>
  %329 = arith.addf %327, %328 : f32
  memref.store %329, %cell109[%c0] : memref<1xf32>
  %cell110 = memref.alloc() : memref<1xf32>
  %330 = arith.mulf %329, %cst1 : f32
  %331 = memref.load %x[%c110] : memref<640xf32>
  %332 = arith.addf %330, %331 : f32
  memref.store %332, %cell110[%c0] : memref<1xf32>
  %cell111 = memref.alloc() : memref<1xf32>
  %333 = arith.mulf %332, %cst1 : f32
  %334 = memref.load %x[%c111] : memref<640xf32>
  %335 = arith.addf %333, %334 : f32
  memref.store %335, %cell111[%c0] : memref<1xf32>
  %cell112 = memref.alloc() : memref<1xf32>
  %336 = arith.mulf %335, %cst1 : f32
  %337 = memref.load %x[%c112] : memref<640xf32>
  %338 = arith.addf %336, %337 : f32
  memref.store %338, %cell112[%c0] : memref<1xf32>
  %cell113 = memref.alloc() : memref<1xf32>
  %339 = arith.mulf %338, %cst1 : f32
  %340 = memref.load %x[%c113] : memref<640xf32>
  %341 = arith.addf %339, %340 : f32
  memref.store %341, %cell113[%c0] : memref<1xf32>
  %cell114 = memref.alloc() : memref<1xf32>
  %342 = arith.mulf %341, %cst1 : f32
  %343 = memref.load %x[%c114] : memref<640xf32>
  %344 = arith.addf %342, %343 : f32
  memref.store %344, %cell114[%c0] : memref<1xf32>
  %cell115 = memref.alloc() : memref<1xf32>
  %345 = arith.mulf %344, %cst1 : f32
  %346 = memref.load %x[%c115] : memref<640xf32>
  %347 = arith.addf %345, %346 : f32
  memref.store %347, %cell115[%c0] : memref<1xf32>
  %cell116 = memref.alloc() : memref<1xf32>
  %348 = arith.mulf %347, %cst1 : f32
  %349 = memref.load %x[%c116] : memref<640xf32>
  %350 = arith.addf %348, %349 : f32
  memref.store %350, %cell116[%c0] : memref<1xf32>
  %cell117 = memref.alloc() : memref<1xf32>
  %351 = arith.mulf %350, %cst1 : f32
  %352 = memref.load %x[%c117] : memref<640xf32>
  %353 = arith.addf %351, %352 : f32
  memref.store %353, %cell117[%c0] : memref<1xf32>
  %cell118 = memref.alloc() : memref<1xf32>
  %354 = arith.mulf %353, %cst1 : f32
  %355 = memref.load %x[%c118] : memref<640xf32>
  %356 = arith.addf %354, %355 : f32
  memref.store %356, %cell118[%c0] : memref<1xf32>
  %cell119 = memref.alloc() : memref<1xf32>
  %357 = arith.mulf %356, %cst1 : f32
  %358 = memref.load %x[%c119] : memref<640xf32>
  %359 = arith.addf %357, %358 : f32
  memref.store %359, %cell119[%c0] : memref<1xf32>
  %cell120 = memref.alloc() : memref<1xf32>
  %360 = arith.mulf %359, %cst1 : f32
  %361 = memref.load %x[%c120] : memref<640xf32>
  %362 = arith.addf %360, %361 : f32
  memref.store %362, %cell120[%c0] : memref<1xf32>
  %cell121 = memref.alloc() : memref<1xf32>
  %363 = arith.mulf %362, %cst1 : f32
  %364 = memref.load %x[%c121] : memref<640xf32>
  %365 = arith.addf %363, %364 : f32
  memref.store %365, %cell121[%c0] : memref<1xf32>
  %cell122 = memref.alloc() : memref<1xf32>
  %366 = arith.mulf %365, %cst1 : f32
  %367 = memref.load %x[%c122] : memref<640xf32>
  %368 = arith.addf %366, %367 : f32
  memref.store %368, %cell122[%c0] : memref<1xf32>
  %cell123 = memref.alloc() : memref<1xf32>
  %369 = arith.mulf %368, %cst1 : f32
  %370 = memref.load %x[%c123] : memref<640xf32>
  %371 = arith.addf %369, %370 : f32
  memref.store %371, %cell123[%c0] : memref<1xf32>
  %cell124 = memref.alloc() : memref<1xf32>
  %372 = arith.mulf %371, %cst1 : f32
  %373 = memref.load %x[%c124] : memref<640xf32>
  %374 = arith.addf %372, %373 : f32
  memref.store %374, %cell124[%c0] : memref<1xf32>
  %cell125 = memref.alloc() : memref<1xf32>
  %375 = arith.mulf %374, %cst1 : f32
  %376 = memref.load %x[%c125] : memref<640xf32>
  %377 = arith.addf %375, %376 : f32
  memref.store %377, %cell125[%c0] : memref<1xf32>
  %cell126 = memref.alloc() : memref<1xf32>
  %378 = arith.mulf %377, %cst1 : f32
  %379 = memref.load %x[%c126] : memref<640xf32>
  %380 = arith.addf %378, %379 : f32
  memref.store %380, %cell126[%c0] : memref<1xf32>
  %cell127 = memref.alloc() : memref<1xf32>
  %381 = arith.mulf %380, %cst1 : f32
  %382 = memref.load %x[%c127] : memref<640xf32>
  %383 = arith.addf %381, %382 : f32
  memref.store %383, %cell127[%c0] : memref<1xf32>
  %cell128 = memref.alloc() : memref<1xf32>
  %384 = arith.mulf %383, %cst1 : f32
  %385 = memref.load %x[%c128] : memref<640xf32>
  %386 = arith.addf %384, %385 : f32
  memref.store %386, %cell128[%c0] : memref<1xf32>
  %cell129 = memref.alloc() : memref<1xf32>
  %387 = arith.mulf %386, %cst1 : f32
  %388 = memref.load %x[%c129] : memref<640xf32>
  %389 = arith.addf %387, %388 : f32
  memref.store %389, %cell129[%c0] : memref<1xf32>
  %cell130 = memref.alloc() : memref<1xf32>
  %390 = arith.mulf %389, %cst1 : f32
  %391 = memref.load %x[%c130] : memref<640xf32>
  %392 = arith.addf %390, %391 : f32
  memref.store %392, %cell130[%c0] : memref<1xf32>
  %cell131 = memref.alloc() : memref<1xf32>
  %393 = arith.mulf %392, %cst1 : f32
  %394 = memref.load %x[%c131] : memref<640xf32>
  %395 = arith.addf %393, %394 : f32
  memref.store %395, %cell131[%c0] : memref<1xf32>
  %cell132 = memref.alloc() : memref<1xf32>
  %396 = arith.mulf %395, %cst1 : f32
  %397 = memref.load %x[%c132] : memref<640xf32>
  %398 = arith.addf %396, %397 : f32
  memref.store %398, %cell132[%c0] : memref<1xf32>
  %cell133 = memref.alloc() : memref<1xf32>
  %399 = arith.mulf %398, %cst1 : f32
  %400 = memref.load %x[%c133] : memref<640xf32>
  %401 = arith.addf %399, %400 : f32
  memref.store %401, %cell133[%c0] : memref<1xf32>
  %cell134 = memref.alloc() : memref<1xf32>
  %402 = arith.mulf %401, %cst1 : f32
  %403 = memref.load %x[%c134] : memref<640xf32>
  %404 = arith.addf %402, %403 : f32
  memref.store %404, %cell134[%c0] : memref<1xf32>
  %cell135 = memref.alloc() : memref<1xf32>
  %405 = arith.mulf %404, %cst1 : f32
  %406 = memref.load %x[%c135] : memref<640xf32>
  %407 = arith.addf %405, %406 : f32
  memref.store %407, %cell135[%c0] : memref<1xf32>
  %cell136 = memref.alloc() : memref<1xf32>
  %408 = arith.mulf %407, %cst1 : f32
  %409 = memref.load %x[%c136] : memref<640xf32>
  %410 = arith.addf %408, %409 : f32
  memref.store %410, %cell136[%c0] : memref<1xf32>
  %cell137 = memref.alloc() : memref<1xf32>
  %411 = arith.mulf %410, %cst1 : f32
  %412 = memref.load %x[%c137] : memref<640xf32>
  %413 = arith.addf %411, %412 : f32
  memref.store %413, %cell137[%c0] : memref<1xf32>
  %cell138 = memref.alloc() : memref<1xf32>
  %414 = arith.mulf %413, %cst1 : f32
  %415 = memref.load %x[%c138] : memref<640xf32>
  %416 = arith.addf %414, %415 : f32
  memref.store %416, %cell138[%c0] : memref<1xf32>
  %cell139 = memref.alloc() : memref<1xf32>
  %417 = arith.mulf %416, %cst1 : f32
  %418 = memref.load %x[%c139] : memref<640xf32>
  %419 = arith.addf %417, %418 : f32
  memref.store %419, %cell139[%c0] : memref<1xf32>
  %cell140 = memref.alloc() : memref<1xf32>
  %420 = arith.mulf %419, %cst1 : f32
  %421 = memref.load %x[%c140] : memref<640xf32>
  %422 = arith.addf %420, %421 : f32
  memref.store %422, %cell140[%c0] : memref<1xf32>
  %cell141 = memref.alloc() : memref<1xf32>
  %423 = arith.mulf %422, %cst1 : f32
  %424 = memref.load %x[%c141] : memref<640xf32>
  %425 = arith.addf %423, %424 : f32
  memref.store %425, %cell141[%c0] : memref<1xf32>
  %cell142 = memref.alloc() : memref<1xf32>
  %426 = arith.mulf %425, %cst1 : f32
  %427 = memref.load %x[%c142] : memref<640xf32>
  %428 = arith.addf %426, %427 : f32
  memref.store %428, %cell142[%c0] : memref<1xf32>
  %cell143 = memref.alloc() : memref<1xf32>
  %429 = arith.mulf %428, %cst1 : f32
  %430 = memref.load %x[%c143] : memref<640xf32>
  %431 = arith.addf %429, %430 : f32
  memref.store %431, %cell143[%c0] : memref<1xf32>
  %cell144 = memref.alloc() : memref<1xf32>
  %432 = arith.mulf %431, %cst1 : f32
  %433 = memref.load %x[%c144] : memref<640xf32>
  %434 = arith.addf %432, %433 : f32
  memref.store %434, %cell144[%c0] : memref<1xf32>
  %cell145 = memref.alloc() : memref<1xf32>
  %435 = arith.mulf %434, %cst1 : f32
  %436 = memref.load %x[%c145] : memref<640xf32>
  %437 = arith.addf %435, %436 : f32
  memref.store %437, %cell145[%c0] : memref<1xf32>
  %cell146 = memref.alloc() : memref<1xf32>
  %438 = arith.mulf %437, %cst1 : f32
  %439 = memref.load %x[%c146] : memref<640xf32>
  %440 = arith.addf %438, %439 : f32
  memref.store %440, %cell146[%c0] : memref<1xf32>
  %cell147 = memref.alloc() : memref<1xf32>
  %441 = arith.mulf %440, %cst1 : f32
  %442 = memref.load %x[%c147] : memref<640xf32>
  %443 = arith.addf %441, %442 : f32
  memref.store %443, %cell147[%c0] : memref<1xf32>
  %cell148 = memref.alloc() : memref<1xf32>
  %444 = arith.mulf %443, %cst1 : f32
  %445 = memref.load %x[%c148] : memref<640xf32>
  %446 = arith.addf %444, %445 : f32
  memref.store %446, %cell148[%c0] : memref<1xf32>
  %cell149 = memref.alloc() : memref<1xf32>
  %447 = arith.mulf %446, %cst1 : f32
  %448 = memref.load %x[%c149] : memref<640xf32>
  %449 = arith.addf %447, %448 : f32
  memref.store %449, %cell149[%c0] : memref<1xf32>
  %cell150 = memref.alloc() : memref<1xf32>
  %450 = arith.mulf %449, %cst1 : f32
  %451 = memref.load %x[%c150] : memref<640xf32>
  %452 = arith.addf %450, %451 : f32
  memref.store %452, %cell150[%c0] : memref<1xf32>
  %cell151 = memref.alloc() : memref<1xf32>
  %453 = arith.mulf %452, %cst1 : f32
  %454 = memref.load %x[%c151] : memref<640xf32>
  %455 = arith.addf %453, %454 : f32
  memref.store %455, %cell151[%c0] : memref<1xf32>
  %cell152 = memref.alloc() : memref<1xf32>
  %456 = arith.mulf %455, %cst1 : f32
  %457 = memref.load %x[%c152] : memref<640xf32>
  %458 = arith.addf %456, %457 : f32
  memref.store %458, %cell152[%c0] : memref<1xf32>
  %cell153 = memref.alloc() : memref<1xf32>
  %459 = arith.mulf %458, %cst1 : f32
  %460 = memref.load %x[%c153] : memref<640xf32>
  %461 = arith.addf %459, %460 : f32
  memref.store %461, %cell153[%c0] : memref<1xf32>
  %cell154 = memref.alloc() : memref<1xf32>
  %462 = arith.mulf %461, %cst1 : f32
  %463 = memref.load %x[%c154] : memref<640xf32>
  %464 = arith.addf %462, %463 : f32
  memref.store %464, %cell154[%c0] : memref<1xf32>
  %cell155 = memref.alloc() : memref<1xf32>
  %465 = arith.mulf %464, %cst1 : f32
  %466 = memref.load %x[%c155] : memref<640xf32>
  %467 = arith.addf %465, %466 : f32
  memref.store %467, %cell155[%c0] : memref<1xf32>
  %cell156 = memref.alloc() : memref<1xf32>
  %468 = arith.mulf %467, %cst1 : f32
  %469 = memref.load %x[%c156] : memref<640xf32>
  %470 = arith.addf %468, %469 : f32
  memref.store %470, %cell156[%c0] : memref<1xf32>
  %cell157 = memref.alloc() : memref<1xf32>
  %471 = arith.mulf %470, %cst1 : f32
  %472 = memref.load %x[%c157] : memref<640xf32>
  %473 = arith.addf %471, %472 : f32
  memref.store %473, %cell157[%c0] : memref<1xf32>
  %cell158 = memref.alloc() : memref<1xf32>
  %474 = arith.mulf %473, %cst1 : f32
  %475 = memref.load %x[%c158] : memref<640xf32>
  %476 = arith.addf %474, %475 : f32
  memref.store %476, %cell158[%c0] : memref<1xf32>
  %cell159 = memref.alloc() : memref<1xf32>
  %477 = arith.mulf %476, %cst1 : f32
  %478 = memref.load %x[%c159] : memref<640xf32>
  %479 = arith.addf %477, %478 : f32
  memref.store %479, %cell159[%c0] : memref<1xf32>
  %cell160 = memref.alloc() : memref<1xf32>
  %480 = arith.mulf %479, %cst1 : f32
  %481 = memref.load %x[%c160] : memref<640xf32>
  %482 = arith.addf %480, %481 : f32
  memref.store %482, %cell160[%c0] : memref<1xf32>
  %cell161 = memref.alloc() : memref<1xf32>
  %483 = arith.mulf %482, %cst1 : f32
  %484 = memref.load %x[%c161] : memref<640xf32>
  %485 = arith.addf %483, %484 : f32
  memref.store %485, %cell161[%c0] : memref<1xf32>
  %cell162 = memref.alloc() : memref<1xf32>
  %486 = arith.mulf %485, %cst1 : f32
  %487 = memref.load %x[%c162] : memref<640xf32>
  %488 = arith.addf %486, %487 : f32
  memref.store %488, %cell162[%c0] : memref<1xf32>
  %cell163 = memref.alloc() : memref<1xf32>
  %489 = arith.mulf %488, %cst1 : f32
  %490 = memref.load %x[%c163] : memref<640xf32>
  %491 = arith.addf %489, %490 : f32
  memref.store %491, %cell163[%c0] : memref<1xf32>
  %cell164 = memref.alloc() : memref<1xf32>
  %492 = arith.mulf %491, %cst1 : f32
  %493 = memref.load %x[%c164] : memref<640xf32>
  %494 = arith.addf %492, %493 : f32
  memref.store %494, %cell164[%c0] : memref<1xf32>
  %cell165 = memref.alloc() : memref<1xf32>
  %495 = arith.mulf %494, %cst1 : f32
  %496 = memref.load %x[%c165] : memref<640xf32>
  %497 = arith.addf %495, %496 : f32
  memref.store %497, %cell165[%c0] : memref<1xf32>
  %cell166 = memref.alloc() : memref<1xf32>
  %498 = arith.mulf %497, %cst1 : f32
  %499 = memref.load %x[%c166] : memref<640xf32>
  %500 = arith.addf %498, %499 : f32
  memref.store %500, %cell166[%c0] : memref<1xf32>
  %cell167 = memref.alloc() : memref<1xf32>
  %501 = arith.mulf %500, %cst1 : f32
  %502 = memref.load %x[%c167] : memref<640xf32>
  %503 = arith.addf %501, %502 : f32
  memref.store %503, %cell167[%c0] : memref<1xf32>
  %cell168 = memref.alloc() : memref<1xf32>
  %504 = arith.mulf %503, %cst1 : f32
  %505 = memref.load %x[%c168] : memref<640xf32>
  %506 = arith.addf %504, %505 : f32
  memref.store %506, %cell168[%c0] : memref<1xf32>
  %cell169 = memref.alloc() : memref<1xf32>
  %507 = arith.mulf %506, %cst1 : f32
  %508 = memref.load %x[%c169] : memref<640xf32>
  %509 = arith.addf %507, %508 : f32
  memref.store %509, %cell169[%c0] : memref<1xf32>
  %cell170 = memref.alloc() : memref<1xf32>
  %510 = arith.mulf %509, %cst1 : f32
  %511 = memref.load %x[%c170] : memref<640xf32>
  %512 = arith.addf %510, %511 : f32
  memref.store %512, %cell170[%c0] : memref<1xf32>
  %cell171 = memref.alloc() : memref<1xf32>
  %513 = arith.mulf %512, %cst1 : f32
  %514 = memref.load %x[%c171] : memref<640xf32>
  %515 = arith.addf %513, %514 : f32
  memref.store %515, %cell171[%c0] : memref<1xf32>
  %cell172 = memref.alloc() : memref<1xf32>
  %516 = arith.mulf %515, %cst1 : f32
  %517 = memref.load %x[%c172] : memref<640xf32>
  %518 = arith.addf %516, %517 : f32
  memref.store %518, %cell172[%c0] : memref<1xf32>
  %cell173 = memref.alloc() : memref<1xf32>
  %519 = arith.mulf %518, %cst1 : f32
  %520 = memref.load %x[%c173] : memref<640xf32>
  %521 = arith.addf %519, %520 : f32
  memref.store %521, %cell173[%c0] : memref<1xf32>
  %cell174 = memref.alloc() : memref<1xf32>
  %522 = arith.mulf %521, %cst1 : f32
  %523 = memref.load %x[%c174] : memref<640xf32>
  %524 = arith.addf %522, %523 : f32
  memref.store %524, %cell174[%c0] : memref<1xf32>
  %cell175 = memref.alloc() : memref<1xf32>
  %525 = arith.mulf %524, %cst1 : f32
  %526 = memref.load %x[%c175] : memref<640xf32>
  %527 = arith.addf %525, %526 : f32
  memref.store %527, %cell175[%c0] : memref<1xf32>
  %cell176 = memref.alloc() : memref<1xf32>
  %528 = arith.mulf %527, %cst1 : f32
  %529 = memref.load %x[%c176] : memref<640xf32>
  %530 = arith.addf %528, %529 : f32
  memref.store %530, %cell176[%c0] : memref<1xf32>
  %cell177 = memref.alloc() : memref<1xf32>
  %531 = arith.mulf %530, %cst1 : f32
  %532 = memref.load %x[%c177] : memref<640xf32>
  %533 = arith.addf %531, %532 : f32
  memref.store %533, %cell177[%c0] : memref<1xf32>
  %cell178 = memref.alloc() : memref<1xf32>
  %534 = arith.mulf %533, %cst1 : f32
  %535 = memref.load %x[%c178] : memref<640xf32>
  %536 = arith.addf %534, %535 : f32
  memref.store %536, %cell178[%c0] : memref<1xf32>
  %cell179 = memref.alloc() : memref<1xf32>
  %537 = arith.mulf %536, %cst1 : f32
  %538 = memref.load %x[%c179] : memref<640xf32>
  %539 = arith.addf %537, %538 : f32
  memref.store %539, %cell179[%c0] : memref<1xf32>
  %cell180 = memref.alloc() : memref<1xf32>
  %540 = arith.mulf %539, %cst1 : f32
  %541 = memref.load %x[%c180] : memref<640xf32>
  %542 = arith.addf %540, %541 : f32
  memref.store %542, %cell180[%c0] : memref<1xf32>
  %cell181 = memref.alloc() : memref<1xf32>
  %543 = arith.mulf %542, %cst1 : f32
  %544 = memref.load %x[%c181] : memref<640xf32>
  %545 = arith.addf %543, %544 : f32
  memref.store %545, %cell181[%c0] : memref<1xf32>
  %cell182 = memref.alloc() : memref<1xf32>
  %546 = arith.mulf %545, %cst1 : f32
  %547 = memref.load %x[%c182] : memref<640xf32>
  %548 = arith.addf %546, %547 : f32
  memref.store %548, %cell182[%c0] : memref<1xf32>
  %cell183 = memref.alloc() : memref<1xf32>
  %549 = arith.mulf %548, %cst1 : f32
  %550 = memref.load %x[%c183] : memref<640xf32>
  %551 = arith.addf %549, %550 : f32
  memref.store %551, %cell183[%c0] : memref<1xf32>
  %cell184 = memref.alloc() : memref<1xf32>
  %552 = arith.mulf %551, %cst1 : f32
  %553 = memref.load %x[%c184] : memref<640xf32>
  %554 = arith.addf %552, %553 : f32
  memref.store %554, %cell184[%c0] : memref<1xf32>
  %cell185 = memref.alloc() : memref<1xf32>
  %555 = arith.mulf %554, %cst1 : f32
  %556 = memref.load %x[%c185] : memref<640xf32>
  %557 = arith.addf %555, %556 : f32
  memref.store %557, %cell185[%c0] : memref<1xf32>
  %cell186 = memref.alloc() : memref<1xf32>
  %558 = arith.mulf %557, %cst1 : f32
  %559 = memref.load %x[%c186] : memref<640xf32>
  %560 = arith.addf %558, %559 : f32
  memref.store %560, %cell186[%c0] : memref<1xf32>
  %cell187 = memref.alloc() : memref<1xf32>
  %561 = arith.mulf %560, %cst1 : f32
  %562 = memref.load %x[%c187] : memref<640xf32>
  %563 = arith.addf %561, %562 : f32
  memref.store %563, %cell187[%c0] : memref<1xf32>
  %cell188 = memref.alloc() : memref<1xf32>
  %564 = arith.mulf %563, %cst1 : f32
  %565 = memref.load %x[%c188] : memref<640xf32>
  %566 = arith.addf %564, %565 : f32
  memref.store %566, %cell188[%c0] : memref<1xf32>
  %cell189 = memref.alloc() : memref<1xf32>
  %567 = arith.mulf %566, %cst1 : f32
  %568 = memref.load %x[%c189] : memref<640xf32>
  %569 = arith.addf %567, %568 : f32
  memref.store %569, %cell189[%c0] : memref<1xf32>
  %cell190 = memref.alloc() : memref<1xf32>
  %570 = arith.mulf %569, %cst1 : f32
  %571 = memref.load %x[%c190] : memref<640xf32>
  %572 = arith.addf %570, %571 : f32
  memref.store %572, %cell190[%c0] : memref<1xf32>
  %cell191 = memref.alloc() : memref<1xf32>
  %573 = arith.mulf %572, %cst1 : f32
  %574 = memref.load %x[%c191] : memref<640xf32>
  %575 = arith.addf %573, %574 : f32
  memref.store %575, %cell191[%c0] : memref<1xf32>
  %cell192 = memref.alloc() : memref<1xf32>
  %576 = arith.mulf %575, %cst1 : f32
  %577 = memref.load %x[%c192] : memref<640xf32>
  %578 = arith.addf %576, %577 : f32
  memref.store %578, %cell192[%c0] : memref<1xf32>
  %cell193 = memref.alloc() : memref<1xf32>
  %579 = arith.mulf %578, %cst1 : f32
  %580 = memref.load %x[%c193] : memref<640xf32>
  %581 = arith.addf %579, %580 : f32
  memref.store %581, %cell193[%c0] : memref<1xf32>
  %cell194 = memref.alloc() : memref<1xf32>
  %582 = arith.mulf %581, %cst1 : f32
  %583 = memref.load %x[%c194] : memref<640xf32>
  %584 = arith.addf %582, %583 : f32
  memref.store %584, %cell194[%c0] : memref<1xf32>
  %cell195 = memref.alloc() : memref<1xf32>
  %585 = arith.mulf %584, %cst1 : f32
  %586 = memref.load %x[%c195] : memref<640xf32>
  %587 = arith.addf %585, %586 : f32
  memref.store %587, %cell195[%c0] : memref<1xf32>
  %cell196 = memref.alloc() : memref<1xf32>
  %588 = arith.mulf %587, %cst1 : f32
  %589 = memref.load %x[%c196] : memref<640xf32>
  %590 = arith.addf %588, %589 : f32
  memref.store %590, %cell196[%c0] : memref<1xf32>
  %cell197 = memref.alloc() : memref<1xf32>
  %591 = arith.mulf %590, %cst1 : f32
  %592 = memref.load %x[%c197] : memref<640xf32>
  %593 = arith.addf %591, %592 : f32
  memref.store %593, %cell197[%c0] : memref<1xf32>
  %cell198 = memref.alloc() : memref<1xf32>
  %594 = arith.mulf %593, %cst1 : f32
  %595 = memref.load %x[%c198] : memref<640xf32>
  %596 = arith.addf %594, %595 : f32
  memref.store %596, %cell198[%c0] : memref<1xf32>
  %cell199 = memref.alloc() : memref<1xf32>
  %597 = arith.mulf %596, %cst1 : f32
  %598 = memref.load %x[%c199] : memref<640xf32>
  %599 = arith.addf %597, %598 : f32
  memref.store %599, %cell199[%c0] : memref<1xf32>
  %cell200 = memref.alloc() : memref<1xf32>
  %600 = arith.mulf %599, %cst1 : f32
  %601 = memref.load %x[%c200] : memref<640xf32>
  %602 = arith.addf %600, %601 : f32
  memref.store %602, %cell200[%c0] : memref<1xf32>
  %cell201 = memref.alloc() : memref<1xf32>
  %603 = arith.mulf %602, %cst1 : f32
  %604 = memref.load %x[%c201] : memref<640xf32>
  %605 = arith.addf %603, %604 : f32
  memref.store %605, %cell201[%c0] : memref<1xf32>
  %cell202 = memref.alloc() : memref<1xf32>
  %606 = arith.mulf %605, %cst1 : f32
  %607 = memref.load %x[%c202] : memref<640xf32>
  %608 = arith.addf %606, %607 : f32
  memref.store %608, %cell202[%c0] : memref<1xf32>
  %cell203 = memref.alloc() : memref<1xf32>
  %609 = arith.mulf %608, %cst1 : f32
  %610 = memref.load %x[%c203] : memref<640xf32>
  %611 = arith.addf %609, %610 : f32
  memref.store %611, %cell203[%c0] : memref<1xf32>
  %cell204 = memref.alloc() : memref<1xf32>
  %612 = arith.mulf %611, %cst1 : f32
  %613 = memref.load %x[%c204] : memref<640xf32>
  %614 = arith.addf %612, %613 : f32
  memref.store %614, %cell204[%c0] : memref<1xf32>
  %cell205 = memref.alloc() : memref<1xf32>
  %615 = arith.mulf %614, %cst1 : f32
  %616 = memref.load %x[%c205] : memref<640xf32>
  %617 = arith.addf %615, %616 : f32
  memref.store %617, %cell205[%c0] : memref<1xf32>
  %cell206 = memref.alloc() : memref<1xf32>
  %618 = arith.mulf %617, %cst1 : f32
  %619 = memref.load %x[%c206] : memref<640xf32>
  %620 = arith.addf %618, %619 : f32
  memref.store %620, %cell206[%c0] : memref<1xf32>
  %cell207 = memref.alloc() : memref<1xf32>
  %621 = arith.mulf %620, %cst1 : f32
  %622 = memref.load %x[%c207] : memref<640xf32>
  %623 = arith.addf %621, %622 : f32
  memref.store %623, %cell207[%c0] : memref<1xf32>
  %cell208 = memref.alloc() : memref<1xf32>
  %624 = arith.mulf %623, %cst1 : f32
  %625 = memref.load %x[%c208] : memref<640xf32>
  %626 = arith.addf %624, %625 : f32
  memref.store %626, %cell208[%c0] : memref<1xf32>
  %cell209 = memref.alloc() : memref<1xf32>
  %627 = arith.mulf %626, %cst1 : f32
  %628 = memref.load %x[%c209] : memref<640xf32>
  %629 = arith.addf %627, %628 : f32
  memref.store %629, %cell209[%c0] : memref<1xf32>
  %cell210 = memref.alloc() : memref<1xf32>
  %630 = arith.mulf %629, %cst1 : f32
  %631 = memref.load %x[%c210] : memref<640xf32>
  %632 = arith.addf %630, %631 : f32
  memref.store %632, %cell210[%c0] : memref<1xf32>
  %cell211 = memref.alloc() : memref<1xf32>
  %633 = arith.mulf %632, %cst1 : f32
  %634 = memref.load %x[%c211] : memref<640xf32>
  %635 = arith.addf %633, %634 : f32
  memref.store %635, %cell211[%c0] : memref<1xf32>
  %cell212 = memref.alloc() : memref<1xf32>
  %636 = arith.mulf %635, %cst1 : f32
  %637 = memref.load %x[%c212] : memref<640xf32>
  %638 = arith.addf %636, %637 : f32
  memref.store %638, %cell212[%c0] : memref<1xf32>
  %cell213 = memref.alloc() : memref<1xf32>
  %639 = arith.mulf %638, %cst1 : f32
  %640 = memref.load %x[%c213] : memref<640xf32>
  %641 = arith.addf %639, %640 : f32
  memref.store %641, %cell213[%c0] : memref<1xf32>
  %cell214 = memref.alloc() : memref<1xf32>
  %642 = arith.mulf %641, %cst1 : f32
  %643 = memref.load %x[%c214] : memref<640xf32>
  %644 = arith.addf %642, %643 : f32
  memref.store %644, %cell214[%c0] : memref<1xf32>
  %cell215 = memref.alloc() : memref<1xf32>
  %645 = arith.mulf %644, %cst1 : f32
  %646 = memref.load %x[%c215] : memref<640xf32>
  %647 = arith.addf %645, %646 : f32
  memref.store %647, %cell215[%c0] : memref<1xf32>
  %cell216 = memref.alloc() : memref<1xf32>
  %648 = arith.mulf %647, %cst1 : f32
  %649 = memref.load %x[%c216] : memref<640xf32>
  %650 = arith.addf %648, %649 : f32
  memref.store %650, %cell216[%c0] : memref<1xf32>
  %cell217 = memref.alloc() : memref<1xf32>
  %651 = arith.mulf %650, %cst1 : f32
  %652 = memref.load %x[%c217] : memref<640xf32>
  %653 = arith.addf %651, %652 : f32
  memref.store %653, %cell217[%c0] : memref<1xf32>
  %cell218 = memref.alloc() : memref<1xf32>
  %654 = arith.mulf %653, %cst1 : f32
  %655 = memref.load %x[%c218] : memref<640xf32>
  %656 = arith.addf %654, %655 : f32
  memref.store %656, %cell218[%c0] : memref<1xf32>
  %cell219 = memref.alloc() : memref<1xf32>
  %657 = arith.mulf %656, %cst1 : f32
  %658 = memref.load %x[%c219] : memref<640xf32>
  %659 = arith.addf %657, %658 : f32
  memref.store %659, %cell219[%c0] : memref<1xf32>
  %cell220 = memref.alloc() : memref<1xf32>
  %660 = arith.mulf %659, %cst1 : f32
  %661 = memref.load %x[%c220] : memref<640xf32>
  %662 = arith.addf %660, %661 : f32
  memref.store %662, %cell220[%c0] : memref<1xf32>
  %cell221 = memref.alloc() : memref<1xf32>
  %663 = arith.mulf %662, %cst1 : f32
  %664 = memref.load %x[%c221] : memref<640xf32>
  %665 = arith.addf %663, %664 : f32
  memref.store %665, %cell221[%c0] : memref<1xf32>
  %cell222 = memref.alloc() : memref<1xf32>
  %666 = arith.mulf %665, %cst1 : f32
  %667 = memref.load %x[%c222] : memref<640xf32>
  %668 = arith.addf %666, %667 : f32
  memref.store %668, %cell222[%c0] : memref<1xf32>
  %cell223 = memref.alloc() : memref<1xf32>
  %669 = arith.mulf %668, %cst1 : f32
  %670 = memref.load %x[%c223] : memref<640xf32>
  %671 = arith.addf %669, %670 : f32
  memref.store %671, %cell223[%c0] : memref<1xf32>
  %cell224 = memref.alloc() : memref<1xf32>
  %672 = arith.mulf %671, %cst1 : f32
  %673 = memref.load %x[%c224] : memref<640xf32>
  %674 = arith.addf %672, %673 : f32
  memref.store %674, %cell224[%c0] : memref<1xf32>
  %cell225 = memref.alloc() : memref<1xf32>
  %675 = arith.mulf %674, %cst1 : f32
  %676 = memref.load %x[%c225] : memref<640xf32>
  %677 = arith.addf %675, %676 : f32
  memref.store %677, %cell225[%c0] : memref<1xf32>
  %cell226 = memref.alloc() : memref<1xf32>
  %678 = arith.mulf %677, %cst1 : f32
  %679 = memref.load %x[%c226] : memref<640xf32>
  %680 = arith.addf %678, %679 : f32
  memref.store %680, %cell226[%c0] : memref<1xf32>
  %cell227 = memref.alloc() : memref<1xf32>
  %681 = arith.mulf %680, %cst1 : f32
  %682 = memref.load %x[%c227] : memref<640xf32>
  %683 = arith.addf %681, %682 : f32
  memref.store %683, %cell227[%c0] : memref<1xf32>
  %cell228 = memref.alloc() : memref<1xf32>
  %684 = arith.mulf %683, %cst1 : f32
  %685 = memref.load %x[%c228] : memref<640xf32>
  %686 = arith.addf %684, %685 : f32
  memref.store %686, %cell228[%c0] : memref<1xf32>
  %cell229 = memref.alloc() : memref<1xf32>
  %687 = arith.mulf %686, %cst1 : f32
  %688 = memref.load %x[%c229] : memref<640xf32>
  %689 = arith.addf %687, %688 : f32
  memref.store %689, %cell229[%c0] : memref<1xf32>
  %cell230 = memref.alloc() : memref<1xf32>
  %690 = arith.mulf %689, %cst1 : f32
  %691 = memref.load %x[%c230] : memref<640xf32>
  %692 = arith.addf %690, %691 : f32
  memref.store %692, %cell230[%c0] : memref<1xf32>
  %cell231 = memref.alloc() : memref<1xf32>
  %693 = arith.mulf %692, %cst1 : f32
  %694 = memref.load %x[%c231] : memref<640xf32>
  %695 = arith.addf %693, %694 : f32
  memref.store %695, %cell231[%c0] : memref<1xf32>
  %cell232 = memref.alloc() : memref<1xf32>
  %696 = arith.mulf %695, %cst1 : f32
  %697 = memref.load %x[%c232] : memref<640xf32>
  %698 = arith.addf %696, %697 : f32
  memref.store %698, %cell232[%c0] : memref<1xf32>
  %cell233 = memref.alloc() : memref<1xf32>
  %699 = arith.mulf %698, %cst1 : f32
  %700 = memref.load %x[%c233] : memref<640xf32>
  %701 = arith.addf %699, %700 : f32
  memref.store %701, %cell233[%c0] : memref<1xf32>
  %cell234 = memref.alloc() : memref<1xf32>
  %702 = arith.mulf %701, %cst1 : f32
  %703 = memref.load %x[%c234] : memref<640xf32>
  %704 = arith.addf %702, %703 : f32
  memref.store %704, %cell234[%c0] : memref<1xf32>
  %cell235 = memref.alloc() : memref<1xf32>
  %705 = arith.mulf %704, %cst1 : f32
  %706 = memref.load %x[%c235] : memref<640xf32>
  %707 = arith.addf %705, %706 : f32
  memref.store %707, %cell235[%c0] : memref<1xf32>
  %cell236 = memref.alloc() : memref<1xf32>
  %708 = arith.mulf %707, %cst1 : f32
  %709 = memref.load %x[%c236] : memref<640xf32>
  %710 = arith.addf %708, %709 : f32
  memref.store %710, %cell236[%c0] : memref<1xf32>
  %cell237 = memref.alloc() : memref<1xf32>
  %711 = arith.mulf %710, %cst1 : f32
  %712 = memref.load %x[%c237] : memref<640xf32>
  %713 = arith.addf %711, %712 : f32
  memref.store %713, %cell237[%c0] : memref<1xf32>
  %cell238 = memref.alloc() : memref<1xf32>
  %714 = arith.mulf %713, %cst1 : f32
  %715 = memref.load %x[%c238] : memref<640xf32>
  %716 = arith.addf %714, %715 : f32
  memref.store %716, %cell238[%c0] : memref<1xf32>
  %cell239 = memref.alloc() : memref<1xf32>
  %717 = arith.mulf %716, %cst1 : f32
  %718 = memref.load %x[%c239] : memref<640xf32>
  %719 = arith.addf %717, %718 : f32
  memref.store %719, %cell239[%c0] : memref<1xf32>
  %cell240 = memref.alloc() : memref<1xf32>
  %720 = arith.mulf %719, %cst1 : f32
  %721 = memref.load %x[%c240] : memref<640xf32>
  %722 = arith.addf %720, %721 : f32
  memref.store %722, %cell240[%c0] : memref<1xf32>
  %cell241 = memref.alloc() : memref<1xf32>
  %723 = arith.mulf %722, %cst1 : f32
  %724 = memref.load %x[%c241] : memref<640xf32>
  %725 = arith.addf %723, %724 : f32
  memref.store %725, %cell241[%c0] : memref<1xf32>
  %cell242 = memref.alloc() : memref<1xf32>
  %726 = arith.mulf %725, %cst1 : f32
  %727 = memref.load %x[%c242] : memref<640xf32>
  %728 = arith.addf %726, %727 : f32
  memref.store %728, %cell242[%c0] : memref<1xf32>
  %cell243 = memref.alloc() : memref<1xf32>
  %729 = arith.mulf %728, %cst1 : f32
  %730 = memref.load %x[%c243] : memref<640xf32>
  %731 = arith.addf %729, %730 : f32
  memref.store %731, %cell243[%c0] : memref<1xf32>
  %cell244 = memref.alloc() : memref<1xf32>
  %732 = arith.mulf %731, %cst1 : f32
  %733 = memref.load %x[%c244] : memref<640xf32>
  %734 = arith.addf %732, %733 : f32
  memref.store %734, %cell244[%c0] : memref<1xf32>
  %cell245 = memref.alloc() : memref<1xf32>
  %735 = arith.mulf %734, %cst1 : f32
  %736 = memref.load %x[%c245] : memref<640xf32>
  %737 = arith.addf %735, %736 : f32
  memref.store %737, %cell245[%c0] : memref<1xf32>
  %cell246 = memref.alloc() : memref<1xf32>
  %738 = arith.mulf %737, %cst1 : f32
  %739 = memref.load %x[%c246] : memref<640xf32>
  %740 = arith.addf %738, %739 : f32
  memref.store %740, %cell246[%c0] : memref<1xf32>
  %cell247 = memref.alloc() : memref<1xf32>
  %741 = arith.mulf %740, %cst1 : f32
  %742 = memref.load %x[%c247] : memref<640xf32>
  %743 = arith.addf %741, %742 : f32
  memref.store %743, %cell247[%c0] : memref<1xf32>
  %cell248 = memref.alloc() : memref<1xf32>
  %744 = arith.mulf %743, %cst1 : f32
  %745 = memref.load %x[%c248] : memref<640xf32>
  %746 = arith.addf %744, %745 : f32
  memref.store %746, %cell248[%c0] : memref<1xf32>
  %cell249 = memref.alloc() : memref<1xf32>
  %747 = arith.mulf %746, %cst1 : f32
  %748 = memref.load %x[%c249] : memref<640xf32>
  %749 = arith.addf %747, %748 : f32
  memref.store %749, %cell249[%c0] : memref<1xf32>
  %cell250 = memref.alloc() : memref<1xf32>
  %750 = arith.mulf %749, %cst1 : f32
  %751 = memref.load %x[%c250] : memref<640xf32>
  %752 = arith.addf %750, %751 : f32
  memref.store %752, %cell250[%c0] : memref<1xf32>
  %cell251 = memref.alloc() : memref<1xf32>
  %753 = arith.mulf %752, %cst1 : f32
  %754 = memref.load %x[%c251] : memref<640xf32>
  %755 = arith.addf %753, %754 : f32
  memref.store %755, %cell251[%c0] : memref<1xf32>
  %cell252 = memref.alloc() : memref<1xf32>
  %756 = arith.mulf %755, %cst1 : f32
  %757 = memref.load %x[%c252] : memref<640xf32>
  %758 = arith.addf %756, %757 : f32
  memref.store %758, %cell252[%c0] : memref<1xf32>
  %cell253 = memref.alloc() : memref<1xf32>
  %759 = arith.mulf %758, %cst1 : f32
  %760 = memref.load %x[%c253] : memref<640xf32>
  %761 = arith.addf %759, %760 : f32
  memref.store %761, %cell253[%c0] : memref<1xf32>
  %cell254 = memref.alloc() : memref<1xf32>
  %762 = arith.mulf %761, %cst1 : f32
  %763 = memref.load %x[%c254] : memref<640xf32>
  %764 = arith.addf %762, %763 : f32
  memref.store %764, %cell254[%c0] : memref<1xf32>
  %cell255 = memref.alloc() : memref<1xf32>
  %765 = arith.mulf %764, %cst1 : f32
  %766 = memref.load %x[%c255] : memref<640xf32>
  %767 = arith.addf %765, %766 : f32
  memref.store %767, %cell255[%c0] : memref<1xf32>
  %cell256 = memref.alloc() : memref<1xf32>
  %768 = arith.mulf %767, %cst1 : f32
  %769 = memref.load %x[%c256] : memref<640xf32>
  %770 = arith.addf %768, %769 : f32
  memref.store %770, %cell256[%c0] : memref<1xf32>
  %cell257 = memref.alloc() : memref<1xf32>
  %771 = arith.mulf %770, %cst1 : f32
  %772 = memref.load %x[%c257] : memref<640xf32>
  %773 = arith.addf %771, %772 : f32
  memref.store %773, %cell257[%c0] : memref<1xf32>
  %cell258 = memref.alloc() : memref<1xf32>
  %774 = arith.mulf %773, %cst1 : f32
  %775 = memref.load %x[%c258] : memref<640xf32>
  %776 = arith.addf %774, %775 : f32
  memref.store %776, %cell258[%c0] : memref<1xf32>
  %cell259 = memref.alloc() : memref<1xf32>
  %777 = arith.mulf %776, %cst1 : f32
  %778 = memref.load %x[%c259] : memref<640xf32>
  %779 = arith.addf %777, %778 : f32
  memref.store %779, %cell259[%c0] : memref<1xf32>
  %cell260 = memref.alloc() : memref<1xf32>
  %780 = arith.mulf %779, %cst1 : f32
  %781 = memref.load %x[%c260] : memref<640xf32>
  %782 = arith.addf %780, %781 : f32
  memref.store %782, %cell260[%c0] : memref<1xf32>
  %cell261 = memref.alloc() : memref<1xf32>
  %783 = arith.mulf %782, %cst1 : f32
  %784 = memref.load %x[%c261] : memref<640xf32>
  %785 = arith.addf %783, %784 : f32
  memref.store %785, %cell261[%c0] : memref<1xf32>
  %cell262 = memref.alloc() : memref<1xf32>
  %786 = arith.mulf %785, %cst1 : f32
  %787 = memref.load %x[%c262] : memref<640xf32>
  %788 = arith.addf %786, %787 : f32
  memref.store %788, %cell262[%c0] : memref<1xf32>
  %cell263 = memref.alloc() : memref<1xf32>
  %789 = arith.mulf %788, %cst1 : f32
  %790 = memref.load %x[%c263] : memref<640xf32>
  %791 = arith.addf %789, %790 : f32
  memref.store %791, %cell263[%c0] : memref<1xf32>
  %cell264 = memref.alloc() : memref<1xf32>
  %792 = arith.mulf %791, %cst1 : f32
  %793 = memref.load %x[%c264] : memref<640xf32>
  %794 = arith.addf %792, %793 : f32
  memref.store %794, %cell264[%c0] : memref<1xf32>
  %cell265 = memref.alloc() : memref<1xf32>
  %795 = arith.mulf %794, %cst1 : f32
  %796 = memref.load %x[%c265] : memref<640xf32>
  %797 = arith.addf %795, %796 : f32
  memref.store %797, %cell265[%c0] : memref<1xf32>
  %cell266 = memref.alloc() : memref<1xf32>
  %798 = arith.mulf %797, %cst1 : f32
  %799 = memref.load %x[%c266] : memref<640xf32>
  %800 = arith.addf %798, %799 : f32
  memref.store %800, %cell266[%c0] : memref<1xf32>
  %cell267 = memref.alloc() : memref<1xf32>
  %801 = arith.mulf %800, %cst1 : f32
  %802 = memref.load %x[%c267] : memref<640xf32>
  %803 = arith.addf %801, %802 : f32
  memref.store %803, %cell267[%c0] : memref<1xf32>
  %cell268 = memref.alloc() : memref<1xf32>
  %804 = arith.mulf %803, %cst1 : f32
  %805 = memref.load %x[%c268] : memref<640xf32>
  %806 = arith.addf %804, %805 : f32
  memref.store %806, %cell268[%c0] : memref<1xf32>
  %cell269 = memref.alloc() : memref<1xf32>
  %807 = arith.mulf %806, %cst1 : f32
  %808 = memref.load %x[%c269] : memref<640xf32>
  %809 = arith.addf %807, %808 : f32
  memref.store %809, %cell269[%c0] : memref<1xf32>
  %cell270 = memref.alloc() : memref<1xf32>
  %810 = arith.mulf %809, %cst1 : f32
  %811 = memref.load %x[%c270] : memref<640xf32>
  %812 = arith.addf %810, %811 : f32
  memref.store %812, %cell270[%c0] : memref<1xf32>
  %cell271 = memref.alloc() : memref<1xf32>
  %813 = arith.mulf %812, %cst1 : f32
  %814 = memref.load %x[%c271] : memref<640xf32>
  %815 = arith.addf %813, %814 : f32
  memref.store %815, %cell271[%c0] : memref<1xf32>
  %cell272 = memref.alloc() : memref<1xf32>
  %816 = arith.mulf %815, %cst1 : f32
  %817 = memref.load %x[%c272] : memref<640xf32>
  %818 = arith.addf %816, %817 : f32
  memref.store %818, %cell272[%c0] : memref<1xf32>
  %cell273 = memref.alloc() : memref<1xf32>
  %819 = arith.mulf %818, %cst1 : f32
  %820 = memref.load %x[%c273] : memref<640xf32>
  %821 = arith.addf %819, %820 : f32
  memref.store %821, %cell273[%c0] : memref<1xf32>
  %cell274 = memref.alloc() : memref<1xf32>
  %822 = arith.mulf %821, %cst1 : f32
  %823 = memref.load %x[%c274] : memref<640xf32>
  %824 = arith.addf %822, %823 : f32
  memref.store %824, %cell274[%c0] : memref<1xf32>
  %cell275 = memref.alloc() : memref<1xf32>
  %825 = arith.mulf %824, %cst1 : f32
  %826 = memref.load %x[%c275] : memref<640xf32>
  %827 = arith.addf %825, %826 : f32
  memref.store %827, %cell275[%c0] : memref<1xf32>
  %cell276 = memref.alloc() : memref<1xf32>
  %828 = arith.mulf %827, %cst1 : f32
  %829 = memref.load %x[%c276] : memref<640xf32>
  %830 = arith.addf %828, %829 : f32
  memref.store %830, %cell276[%c0] : memref<1xf32>
  %cell277 = memref.alloc() : memref<1xf32>
  %831 = arith.mulf %830, %cst1 : f32
  %832 = memref.load %x[%c277] : memref<640xf32>
  %833 = arith.addf %831, %832 : f32
  memref.store %833, %cell277[%c0] : memref<1xf32>
  %cell278 = memref.alloc() : memref<1xf32>
  %834 = arith.mulf %833, %cst1 : f32
  %835 = memref.load %x[%c278] : memref<640xf32>
  %836 = arith.addf %834, %835 : f32
  memref.store %836, %cell278[%c0] : memref<1xf32>
  %cell279 = memref.alloc() : memref<1xf32>
  %837 = arith.mulf %836, %cst1 : f32
  %838 = memref.load %x[%c279] : memref<640xf32>
  %839 = arith.addf %837, %838 : f32
  memref.store %839, %cell279[%c0] : memref<1xf32>
  %cell280 = memref.alloc() : memref<1xf32>
  %840 = arith.mulf %839, %cst1 : f32
  %841 = memref.load %x[%c280] : memref<640xf32>
  %842 = arith.addf %840, %841 : f32
  memref.store %842, %cell280[%c0] : memref<1xf32>
  %cell281 = memref.alloc() : memref<1xf32>
  %843 = arith.mulf %842, %cst1 : f32
  %844 = memref.load %x[%c281] : memref<640xf32>
  %845 = arith.addf %843, %844 : f32
  memref.store %845, %cell281[%c0] : memref<1xf32>
  %cell282 = memref.alloc() : memref<1xf32>
  %846 = arith.mulf %845, %cst1 : f32
  %847 = memref.load %x[%c282] : memref<640xf32>
  %848 = arith.addf %846, %847 : f32
  memref.store %848, %cell282[%c0] : memref<1xf32>
  %cell283 = memref.alloc() : memref<1xf32>
  %849 = arith.mulf %848, %cst1 : f32
  %850 = memref.load %x[%c283] : memref<640xf32>
  %851 = arith.addf %849, %850 : f32
  memref.store %851, %cell283[%c0] : memref<1xf32>
  %cell284 = memref.alloc() : memref<1xf32>
  %852 = arith.mulf %851, %cst1 : f32
  %853 = memref.load %x[%c284] : memref<640xf32>
  %854 = arith.addf %852, %853 : f32
  memref.store %854, %cell284[%c0] : memref<1xf32>
  %cell285 = memref.alloc() : memref<1xf32>
  %855 = arith.mulf %854, %cst1 : f32
  %856 = memref.load %x[%c285] : memref<640xf32>
  %857 = arith.addf %855, %856 : f32
  memref.store %857, %cell285[%c0] : memref<1xf32>
  %cell286 = memref.alloc() : memref<1xf32>
  %858 = arith.mulf %857, %cst1 : f32
  %859 = memref.load %x[%c286] : memref<640xf32>
  %860 = arith.addf %858, %859 : f32
  memref.store %860, %cell286[%c0] : memref<1xf32>
  %cell287 = memref.alloc() : memref<1xf32>
  %861 = arith.mulf %860, %cst1 : f32
  %862 = memref.load %x[%c287] : memref<640xf32>
  %863 = arith.addf %861, %862 : f32
  memref.store %863, %cell287[%c0] : memref<1xf32>
  %cell288 = memref.alloc() : memref<1xf32>
  %864 = arith.mulf %863, %cst1 : f32
  %865 = memref.load %x[%c288] : memref<640xf32>
  %866 = arith.addf %864, %865 : f32
  memref.store %866, %cell288[%c0] : memref<1xf32>
  %cell289 = memref.alloc() : memref<1xf32>
  %867 = arith.mulf %866, %cst1 : f32
  %868 = memref.load %x[%c289] : memref<640xf32>
  %869 = arith.addf %867, %868 : f32
  memref.store %869, %cell289[%c0] : memref<1xf32>
  %cell290 = memref.alloc() : memref<1xf32>
  %870 = arith.mulf %869, %cst1 : f32
  %871 = memref.load %x[%c290] : memref<640xf32>
  %872 = arith.addf %870, %871 : f32
  memref.store %872, %cell290[%c0] : memref<1xf32>
  %cell291 = memref.alloc() : memref<1xf32>
  %873 = arith.mulf %872, %cst1 : f32
  %874 = memref.load %x[%c291] : memref<640xf32>
  %875 = arith.addf %873, %874 : f32
  memref.store %875, %cell291[%c0] : memref<1xf32>
  %cell292 = memref.alloc() : memref<1xf32>
  %876 = arith.mulf %875, %cst1 : f32
  %877 = memref.load %x[%c292] : memref<640xf32>
  %878 = arith.addf %876, %877 : f32
  memref.store %878, %cell292[%c0] : memref<1xf32>
  %cell293 = memref.alloc() : memref<1xf32>
  %879 = arith.mulf %878, %cst1 : f32
  %880 = memref.load %x[%c293] : memref<640xf32>
  %881 = arith.addf %879, %880 : f32
  memref.store %881, %cell293[%c0] : memref<1xf32>
  %cell294 = memref.alloc() : memref<1xf32>
  %882 = arith.mulf %881, %cst1 : f32
  %883 = memref.load %x[%c294] : memref<640xf32>
  %884 = arith.addf %882, %883 : f32
  memref.store %884, %cell294[%c0] : memref<1xf32>
  %cell295 = memref.alloc() : memref<1xf32>
  %885 = arith.mulf %884, %cst1 : f32
  %886 = memref.load %x[%c295] : memref<640xf32>
  %887 = arith.addf %885, %886 : f32
  memref.store %887, %cell295[%c0] : memref<1xf32>
  %cell296 = memref.alloc() : memref<1xf32>
  %888 = arith.mulf %887, %cst1 : f32
  %889 = memref.load %x[%c296] : memref<640xf32>
  %890 = arith.addf %888, %889 : f32
  memref.store %890, %cell296[%c0] : memref<1xf32>
  %cell297 = memref.alloc() : memref<1xf32>
  %891 = arith.mulf %890, %cst1 : f32
  %892 = memref.load %x[%c297] : memref<640xf32>
  %893 = arith.addf %891, %892 : f32
  memref.store %893, %cell297[%c0] : memref<1xf32>
  %cell298 = memref.alloc() : memref<1xf32>
  %894 = arith.mulf %893, %cst1 : f32
  %895 = memref.load %x[%c298] : memref<640xf32>
  %896 = arith.addf %894, %895 : f32
  memref.store %896, %cell298[%c0] : memref<1xf32>
  %cell299 = memref.alloc() : memref<1xf32>
  %897 = arith.mulf %896, %cst1 : f32
  %898 = memref.load %x[%c299] : memref<640xf32>
  %899 = arith.addf %897, %898 : f32
  memref.store %899, %cell299[%c0] : memref<1xf32>
  %cell300 = memref.alloc() : memref<1xf32>
  %900 = arith.mulf %899, %cst1 : f32
  %901 = memref.load %x[%c300] : memref<640xf32>
  %902 = arith.addf %900, %901 : f32
  memref.store %902, %cell300[%c0] : memref<1xf32>
  %cell301 = memref.alloc() : memref<1xf32>
  %903 = arith.mulf %902, %cst1 : f32
  %904 = memref.load %x[%c301] : memref<640xf32>
  %905 = arith.addf %903, %904 : f32
  memref.store %905, %cell301[%c0] : memref<1xf32>
  %cell302 = memref.alloc() : memref<1xf32>
  %906 = arith.mulf %905, %cst1 : f32
  %907 = memref.load %x[%c302] : memref<640xf32>
  %908 = arith.addf %906, %907 : f32
  memref.store %908, %cell302[%c0] : memref<1xf32>
  %cell303 = memref.alloc() : memref<1xf32>
  %909 = arith.mulf %908, %cst1 : f32
  %910 = memref.load %x[%c303] : memref<640xf32>
  %911 = arith.addf %909, %910 : f32
  memref.store %911, %cell303[%c0] : memref<1xf32>
  %cell304 = memref.alloc() : memref<1xf32>
  %912 = arith.mulf %911, %cst1 : f32
  %913 = memref.load %x[%c304] : memref<640xf32>
  %914 = arith.addf %912, %913 : f32
  memref.store %914, %cell304[%c0] : memref<1xf32>
  %cell305 = memref.alloc() : memref<1xf32>
  %915 = arith.mulf %914, %cst1 : f32
  %916 = memref.load %x[%c305] : memref<640xf32>
  %917 = arith.addf %915, %916 : f32
  memref.store %917, %cell305[%c0] : memref<1xf32>
  %cell306 = memref.alloc() : memref<1xf32>
  %918 = arith.mulf %917, %cst1 : f32
  %919 = memref.load %x[%c306] : memref<640xf32>
  %920 = arith.addf %918, %919 : f32
  memref.store %920, %cell306[%c0] : memref<1xf32>
  %cell307 = memref.alloc() : memref<1xf32>
  %921 = arith.mulf %920, %cst1 : f32
  %922 = memref.load %x[%c307] : memref<640xf32>
  %923 = arith.addf %921, %922 : f32
  memref.store %923, %cell307[%c0] : memref<1xf32>
  %cell308 = memref.alloc() : memref<1xf32>
  %924 = arith.mulf %923, %cst1 : f32
  %925 = memref.load %x[%c308] : memref<640xf32>
  %926 = arith.addf %924, %925 : f32
  memref.store %926, %cell308[%c0] : memref<1xf32>
  %cell309 = memref.alloc() : memref<1xf32>
  %927 = arith.mulf %926, %cst1 : f32
  %928 = memref.load %x[%c309] : memref<640xf32>
  %929 = arith.addf %927, %928 : f32
  memref.store %929, %cell309[%c0] : memref<1xf32>
  %cell310 = memref.alloc() : memref<1xf32>
  %930 = arith.mulf %929, %cst1 : f32
  %931 = memref.load %x[%c310] : memref<640xf32>
  %932 = arith.addf %930, %931 : f32
  memref.store %932, %cell310[%c0] : memref<1xf32>
  %cell311 = memref.alloc() : memref<1xf32>
  %933 = arith.mulf %932, %cst1 : f32
  %934 = memref.load %x[%c311] : memref<640xf32>
  %935 = arith.addf %933, %934 : f32
  memref.store %935, %cell311[%c0] : memref<1xf32>
  %cell312 = memref.alloc() : memref<1xf32>
  %936 = arith.mulf %935, %cst1 : f32
  %937 = memref.load %x[%c312] : memref<640xf32>
  %938 = arith.addf %936, %937 : f32
  memref.store %938, %cell312[%c0] : memref<1xf32>
  %cell313 = memref.alloc() : memref<1xf32>
  %939 = arith.mulf %938, %cst1 : f32
  %940 = memref.load %x[%c313] : memref<640xf32>
  %941 = arith.addf %939, %940 : f32
  memref.store %941, %cell313[%c0] : memref<1xf32>
  %cell314 = memref.alloc() : memref<1xf32>
  %942 = arith.mulf %941, %cst1 : f32
  %943 = memref.load %x[%c314] : memref<640xf32>
  %944 = arith.addf %942, %943 : f32
  memref.store %944, %cell314[%c0] : memref<1xf32>
  %cell315 = memref.alloc() : memref<1xf32>
  %945 = arith.mulf %944, %cst1 : f32
  %946 = memref.load %x[%c315] : memref<640xf32>
  %947 = arith.addf %945, %946 : f32
  memref.store %947, %cell315[%c0] : memref<1xf32>
  %cell316 = memref.alloc() : memref<1xf32>
  %948 = arith.mulf %947, %cst1 : f32
  %949 = memref.load %x[%c316] : memref<640xf32>
  %950 = arith.addf %948, %949 : f32
  memref.store %950, %cell316[%c0] : memref<1xf32>
  %cell317 = memref.alloc() : memref<1xf32>
  %951 = arith.mulf %950, %cst1 : f32
  %952 = memref.load %x[%c317] : memref<640xf32>
  %953 = arith.addf %951, %952 : f32
  memref.store %953, %cell317[%c0] : memref<1xf32>
  %cell318 = memref.alloc() : memref<1xf32>
  %954 = arith.mulf %953, %cst1 : f32
  %955 = memref.load %x[%c318] : memref<640xf32>
  %956 = arith.addf %954, %955 : f32
  memref.store %956, %cell318[%c0] : memref<1xf32>
  %cell319 = memref.alloc() : memref<1xf32>
  %957 = arith.mulf %956, %cst1 : f32
  %958 = memref.load %x[%c319] : memref<640xf32>
  %959 = arith.addf %957, %958 : f32
  memref.store %959, %cell319[%c0] : memref<1xf32>
  %cell320 = memref.alloc() : memref<1xf32>
  %960 = arith.mulf %959, %cst1 : f32
  %961 = memref.load %x[%c320] : memref<640xf32>
  %962 = arith.addf %960, %961 : f32
  memref.store %962, %cell320[%c0] : memref<1xf32>
  %cell321 = memref.alloc() : memref<1xf32>
  %963 = arith.mulf %962, %cst1 : f32
  %964 = memref.load %x[%c321] : memref<640xf32>
  %965 = arith.addf %963, %964 : f32
  memref.store %965, %cell321[%c0] : memref<1xf32>
  %cell322 = memref.alloc() : memref<1xf32>
  %966 = arith.mulf %965, %cst1 : f32
  %967 = memref.load %x[%c322] : memref<640xf32>
  %968 = arith.addf %966, %967 : f32
  memref.store %968, %cell322[%c0] : memref<1xf32>
  %cell323 = memref.alloc() : memref<1xf32>
  %969 = arith.mulf %968, %cst1 : f32
  %970 = memref.load %x[%c323] : memref<640xf32>
  %971 = arith.addf %969, %970 : f32
  memref.store %971, %cell323[%c0] : memref<1xf32>
  %cell324 = memref.alloc() : memref<1xf32>
  %972 = arith.mulf %971, %cst1 : f32
  %973 = memref.load %x[%c324] : memref<640xf32>
  %974 = arith.addf %972, %973 : f32
  memref.store %974, %cell324[%c0] : memref<1xf32>
  %cell325 = memref.alloc() : memref<1xf32>
  %975 = arith.mulf %974, %cst1 : f32
  %976 = memref.load %x[%c325] : memref<640xf32>
  %977 = arith.addf %975, %976 : f32
  memref.store %977, %cell325[%c0] : memref<1xf32>
  %cell326 = memref.alloc() : memref<1xf32>
  %978 = arith.mulf %977, %cst1 : f32
  %979 = memref.load %x[%c326] : memref<640xf32>
  %980 = arith.addf %978, %979 : f32
  memref.store %980, %cell326[%c0] : memref<1xf32>
  %cell327 = memref.alloc() : memref<1xf32>
  %981 = arith.mulf %980, %cst1 : f32
  %982 = memref.load %x[%c327] : memref<640xf32>
  %983 = arith.addf %981, %982 : f32
  memref.store %983, %cell327[%c0] : memref<1xf32>
  %cell328 = memref.alloc() : memref<1xf32>
  %984 = arith.mulf %983, %cst1 : f32
  %985 = memref.load %x[%c328] : memref<640xf32>
  %986 = arith.addf %984, %985 : f32
  memref.store %986, %cell328[%c0] : memref<1xf32>
  %cell329 = memref.alloc() : memref<1xf32>
  %987 = arith.mulf %986, %cst1 : f32
  %988 = memref.load %x[%c329] : memref<640xf32>
  %989 = arith.addf %987, %988 : f32
  memref.store %989, %cell329[%c0] : memref<1xf32>
  %cell330 = memref.alloc() : memref<1xf32>
  %990 = arith.mulf %989, %cst1 : f32
  %991 = memref.load %x[%c330] : memref<640xf32>
  %992 = arith.addf %990, %991 : f32
  memref.store %992, %cell330[%c0] : memref<1xf32>
  %cell331 = memref.alloc() : memref<1xf32>
  %993 = arith.mulf %992, %cst1 : f32
  %994 = memref.load %x[%c331] : memref<640xf32>
  %995 = arith.addf %993, %994 : f32
  memref.store %995, %cell331[%c0] : memref<1xf32>
  %cell332 = memref.alloc() : memref<1xf32>
  %996 = arith.mulf %995, %cst1 : f32
  %997 = memref.load %x[%c332] : memref<640xf32>
  %998 = arith.addf %996, %997 : f32
  memref.store %998, %cell332[%c0] : memref<1xf32>
  %cell333 = memref.alloc() : memref<1xf32>
  %999 = arith.mulf %998, %cst1 : f32
  %1000 = memref.load %x[%c333] : memref<640xf32>
  %1001 = arith.addf %999, %1000 : f32
  memref.store %1001, %cell333[%c0] : memref<1xf32>
  %cell334 = memref.alloc() : memref<1xf32>
  %1002 = arith.mulf %1001, %cst1 : f32
  %1003 = memref.load %x[%c334] : memref<640xf32>
  %1004 = arith.addf %1002, %1003 : f32
  memref.store %1004, %cell334[%c0] : memref<1xf32>
  %cell335 = memref.alloc() : memref<1xf32>
  %1005 = arith.mulf %1004, %cst1 : f32
  %1006 = memref.load %x[%c335] : memref<640xf32>
  %1007 = arith.addf %1005, %1006 : f32
  memref.store %1007, %cell335[%c0] : memref<1xf32>
  %cell336 = memref.alloc() : memref<1xf32>
  %1008 = arith.mulf %1007, %cst1 : f32
  %1009 = memref.load %x[%c336] : memref<640xf32>
  %1010 = arith.addf %1008, %1009 : f32
  memref.store %1010, %cell336[%c0] : memref<1xf32>
  %cell337 = memref.alloc() : memref<1xf32>
  %1011 = arith.mulf %1010, %cst1 : f32
  %1012 = memref.load %x[%c337] : memref<640xf32>
  %1013 = arith.addf %1011, %1012 : f32
  memref.store %1013, %cell337[%c0] : memref<1xf32>
  %cell338 = memref.alloc() : memref<1xf32>
  %1014 = arith.mulf %1013, %cst1 : f32
  %1015 = memref.load %x[%c338] : memref<640xf32>
  %1016 = arith.addf %1014, %1015 : f32
  memref.store %1016, %cell338[%c0] : memref<1xf32>
  %cell339 = memref.alloc() : memref<1xf32>
  %1017 = arith.mulf %1016, %cst1 : f32
  %1018 = memref.load %x[%c339] : memref<640xf32>
  %1019 = arith.addf %1017, %1018 : f32
  memref.store %1019, %cell339[%c0] : memref<1xf32>
  %cell340 = memref.alloc() : memref<1xf32>
  %1020 = arith.mulf %1019, %cst1 : f32
  %1021 = memref.load %x[%c340] : memref<640xf32>
  %1022 = arith.addf %1020, %1021 : f32
  memref.store %1022, %cell340[%c0] : memref<1xf32>
  %cell341 = memref.alloc() : memref<1xf32>
  %1023 = arith.mulf %1022, %cst1 : f32
  %1024 = memref.load %x[%c341] : memref<640xf32>
  %1025 = arith.addf %1023, %1024 : f32
  memref.store %1025, %cell341[%c0] : memref<1xf32>
  %cell342 = memref.alloc() : memref<1xf32>
  %1026 = arith.mulf %1025, %cst1 : f32
  %1027 = memref.load %x[%c342] : memref<640xf32>
  %1028 = arith.addf %1026, %1027 : f32
  memref.store %1028, %cell342[%c0] : memref<1xf32>
  %cell343 = memref.alloc() : memref<1xf32>
  %1029 = arith.mulf %1028, %cst1 : f32
  %1030 = memref.load %x[%c343] : memref<640xf32>
  %1031 = arith.addf %1029, %1030 : f32
  memref.store %1031, %cell343[%c0] : memref<1xf32>
  %cell344 = memref.alloc() : memref<1xf32>
  %1032 = arith.mulf %1031, %cst1 : f32
  %1033 = memref.load %x[%c344] : memref<640xf32>
  %1034 = arith.addf %1032, %1033 : f32
  memref.store %1034, %cell344[%c0] : memref<1xf32>
  %cell345 = memref.alloc() : memref<1xf32>
  %1035 = arith.mulf %1034, %cst1 : f32
  %1036 = memref.load %x[%c345] : memref<640xf32>
  %1037 = arith.addf %1035, %1036 : f32
  memref.store %1037, %cell345[%c0] : memref<1xf32>
  %cell346 = memref.alloc() : memref<1xf32>
  %1038 = arith.mulf %1037, %cst1 : f32
  %1039 = memref.load %x[%c346] : memref<640xf32>
  %1040 = arith.addf %1038, %1039 : f32
  memref.store %1040, %cell346[%c0] : memref<1xf32>
  %cell347 = memref.alloc() : memref<1xf32>
  %1041 = arith.mulf %1040, %cst1 : f32
  %1042 = memref.load %x[%c347] : memref<640xf32>
  %1043 = arith.addf %1041, %1042 : f32
  memref.store %1043, %cell347[%c0] : memref<1xf32>
  %cell348 = memref.alloc() : memref<1xf32>
  %1044 = arith.mulf %1043, %cst1 : f32
  %1045 = memref.load %x[%c348] : memref<640xf32>
  %1046 = arith.addf %1044, %1045 : f32
  memref.store %1046, %cell348[%c0] : memref<1xf32>
  %cell349 = memref.alloc() : memref<1xf32>
  %1047 = arith.mulf %1046, %cst1 : f32
  %1048 = memref.load %x[%c349] : memref<640xf32>
  %1049 = arith.addf %1047, %1048 : f32
  memref.store %1049, %cell349[%c0] : memref<1xf32>
  %cell350 = memref.alloc() : memref<1xf32>
  %1050 = arith.mulf %1049, %cst1 : f32
  %1051 = memref.load %x[%c350] : memref<640xf32>
  %1052 = arith.addf %1050, %1051 : f32
  memref.store %1052, %cell350[%c0] : memref<1xf32>
  %cell351 = memref.alloc() : memref<1xf32>
  %1053 = arith.mulf %1052, %cst1 : f32
  %1054 = memref.load %x[%c351] : memref<640xf32>
  %1055 = arith.addf %1053, %1054 : f32
  memref.store %1055, %cell351[%c0] : memref<1xf32>
  %cell352 = memref.alloc() : memref<1xf32>
  %1056 = arith.mulf %1055, %cst1 : f32
  %1057 = memref.load %x[%c352] : memref<640xf32>
  %1058 = arith.addf %1056, %1057 : f32
  memref.store %1058, %cell352[%c0] : memref<1xf32>
  %cell353 = memref.alloc() : memref<1xf32>
  %1059 = arith.mulf %1058, %cst1 : f32
  %1060 = memref.load %x[%c353] : memref<640xf32>
  %1061 = arith.addf %1059, %1060 : f32
  memref.store %1061, %cell353[%c0] : memref<1xf32>
  %cell354 = memref.alloc() : memref<1xf32>
  %1062 = arith.mulf %1061, %cst1 : f32
  %1063 = memref.load %x[%c354] : memref<640xf32>
  %1064 = arith.addf %1062, %1063 : f32
  memref.store %1064, %cell354[%c0] : memref<1xf32>
  %cell355 = memref.alloc() : memref<1xf32>
  %1065 = arith.mulf %1064, %cst1 : f32
  %1066 = memref.load %x[%c355] : memref<640xf32>
  %1067 = arith.addf %1065, %1066 : f32
  memref.store %1067, %cell355[%c0] : memref<1xf32>
  %cell356 = memref.alloc() : memref<1xf32>
  %1068 = arith.mulf %1067, %cst1 : f32
  %1069 = memref.load %x[%c356] : memref<640xf32>
  %1070 = arith.addf %1068, %1069 : f32
  memref.store %1070, %cell356[%c0] : memref<1xf32>
  %cell357 = memref.alloc() : memref<1xf32>
  %1071 = arith.mulf %1070, %cst1 : f32
  %1072 = memref.load %x[%c357] : memref<640xf32>
  %1073 = arith.addf %1071, %1072 : f32
  memref.store %1073, %cell357[%c0] : memref<1xf32>
  %cell358 = memref.alloc() : memref<1xf32>
  %1074 = arith.mulf %1073, %cst1 : f32
  %1075 = memref.load %x[%c358] : memref<640xf32>
  %1076 = arith.addf %1074, %1075 : f32
  memref.store %1076, %cell358[%c0] : memref<1xf32>
  %cell359 = memref.alloc() : memref<1xf32>
  %1077 = arith.mulf %1076, %cst1 : f32
  %1078 = memref.load %x[%c359] : memref<640xf32>
  %1079 = arith.addf %1077, %1078 : f32
  memref.store %1079, %cell359[%c0] : memref<1xf32>
  %cell360 = memref.alloc() : memref<1xf32>
  %1080 = arith.mulf %1079, %cst1 : f32
  %1081 = memref.load %x[%c360] : memref<640xf32>
  %1082 = arith.addf %1080, %1081 : f32
  memref.store %1082, %cell360[%c0] : memref<1xf32>
  %cell361 = memref.alloc() : memref<1xf32>
  %1083 = arith.mulf %1082, %cst1 : f32
  %1084 = memref.load %x[%c361] : memref<640xf32>
  %1085 = arith.addf %1083, %1084 : f32
  memref.store %1085, %cell361[%c0] : memref<1xf32>
  %cell362 = memref.alloc() : memref<1xf32>
  %1086 = arith.mulf %1085, %cst1 : f32
  %1087 = memref.load %x[%c362] : memref<640xf32>
  %1088 = arith.addf %1086, %1087 : f32
  memref.store %1088, %cell362[%c0] : memref<1xf32>
  %cell363 = memref.alloc() : memref<1xf32>
  %1089 = arith.mulf %1088, %cst1 : f32
  %1090 = memref.load %x[%c363] : memref<640xf32>
  %1091 = arith.addf %1089, %1090 : f32
  memref.store %1091, %cell363[%c0] : memref<1xf32>
  %cell364 = memref.alloc() : memref<1xf32>
  %1092 = arith.mulf %1091, %cst1 : f32
  %1093 = memref.load %x[%c364] : memref<640xf32>
  %1094 = arith.addf %1092, %1093 : f32
  memref.store %1094, %cell364[%c0] : memref<1xf32>
  %cell365 = memref.alloc() : memref<1xf32>
  %1095 = arith.mulf %1094, %cst1 : f32
  %1096 = memref.load %x[%c365] : memref<640xf32>
  %1097 = arith.addf %1095, %1096 : f32
  memref.store %1097, %cell365[%c0] : memref<1xf32>
  %cell366 = memref.alloc() : memref<1xf32>
  %1098 = arith.mulf %1097, %cst1 : f32
  %1099 = memref.load %x[%c366] : memref<640xf32>
  %1100 = arith.addf %1098, %1099 : f32
  memref.store %1100, %cell366[%c0] : memref<1xf32>
  %cell367 = memref.alloc() : memref<1xf32>
  %1101 = arith.mulf %1100, %cst1 : f32
  %1102 = memref.load %x[%c367] : memref<640xf32>
  %1103 = arith.addf %1101, %1102 : f32
  memref.store %1103, %cell367[%c0] : memref<1xf32>
  %cell368 = memref.alloc() : memref<1xf32>
  %1104 = arith.mulf %1103, %cst1 : f32
  %1105 = memref.load %x[%c368] : memref<640xf32>
  %1106 = arith.addf %1104, %1105 : f32
  memref.store %1106, %cell368[%c0] : memref<1xf32>
  %cell369 = memref.alloc() : memref<1xf32>
  %1107 = arith.mulf %1106, %cst1 : f32
  %1108 = memref.load %x[%c369] : memref<640xf32>
  %1109 = arith.addf %1107, %1108 : f32
  memref.store %1109, %cell369[%c0] : memref<1xf32>
  %cell370 = memref.alloc() : memref<1xf32>
  %1110 = arith.mulf %1109, %cst1 : f32
  %1111 = memref.load %x[%c370] : memref<640xf32>
  %1112 = arith.addf %1110, %1111 : f32
  memref.store %1112, %cell370[%c0] : memref<1xf32>
  %cell371 = memref.alloc() : memref<1xf32>
  %1113 = arith.mulf %1112, %cst1 : f32
  %1114 = memref.load %x[%c371] : memref<640xf32>
  %1115 = arith.addf %1113, %1114 : f32
  memref.store %1115, %cell371[%c0] : memref<1xf32>
  %cell372 = memref.alloc() : memref<1xf32>
  %1116 = arith.mulf %1115, %cst1 : f32
  %1117 = memref.load %x[%c372] : memref<640xf32>
  %1118 = arith.addf %1116, %1117 : f32
  memref.store %1118, %cell372[%c0] : memref<1xf32>
  %cell373 = memref.alloc() : memref<1xf32>
  %1119 = arith.mulf %1118, %cst1 : f32
  %1120 = memref.load %x[%c373] : memref<640xf32>
  %1121 = arith.addf %1119, %1120 : f32
  memref.store %1121, %cell373[%c0] : memref<1xf32>
  %cell374 = memref.alloc() : memref<1xf32>
  %1122 = arith.mulf %1121, %cst1 : f32
  %1123 = memref.load %x[%c374] : memref<640xf32>
  %1124 = arith.addf %1122, %1123 : f32
  memref.store %1124, %cell374[%c0] : memref<1xf32>
  %cell375 = memref.alloc() : memref<1xf32>
  %1125 = arith.mulf %1124, %cst1 : f32
  %1126 = memref.load %x[%c375] : memref<640xf32>
  %1127 = arith.addf %1125, %1126 : f32
  memref.store %1127, %cell375[%c0] : memref<1xf32>
  %cell376 = memref.alloc() : memref<1xf32>
  %1128 = arith.mulf %1127, %cst1 : f32
  %1129 = memref.load %x[%c376] : memref<640xf32>
  %1130 = arith.addf %1128, %1129 : f32
  memref.store %1130, %cell376[%c0] : memref<1xf32>
  %cell377 = memref.alloc() : memref<1xf32>
  %1131 = arith.mulf %1130, %cst1 : f32
  %1132 = memref.load %x[%c377] : memref<640xf32>
  %1133 = arith.addf %1131, %1132 : f32
  memref.store %1133, %cell377[%c0] : memref<1xf32>
  %cell378 = memref.alloc() : memref<1xf32>
  %1134 = arith.mulf %1133, %cst1 : f32
  %1135 = memref.load %x[%c378] : memref<640xf32>
  %1136 = arith.addf %1134, %1135 : f32
  memref.store %1136, %cell378[%c0] : memref<1xf32>
  %cell379 = memref.alloc() : memref<1xf32>
  %1137 = arith.mulf %1136, %cst1 : f32
  %1138 = memref.load %x[%c379] : memref<640xf32>
  %1139 = arith.addf %1137, %1138 : f32
  memref.store %1139, %cell379[%c0] : memref<1xf32>
  %cell380 = memref.alloc() : memref<1xf32>
  %1140 = arith.mulf %1139, %cst1 : f32
  %1141 = memref.load %x[%c380] : memref<640xf32>
  %1142 = arith.addf %1140, %1141 : f32
  memref.store %1142, %cell380[%c0] : memref<1xf32>
  %cell381 = memref.alloc() : memref<1xf32>
  %1143 = arith.mulf %1142, %cst1 : f32
  %1144 = memref.load %x[%c381] : memref<640xf32>
  %1145 = arith.addf %1143, %1144 : f32
  memref.store %1145, %cell381[%c0] : memref<1xf32>
  %cell382 = memref.alloc() : memref<1xf32>
  %1146 = arith.mulf %1145, %cst1 : f32
  %1147 = memref.load %x[%c382] : memref<640xf32>
  %1148 = arith.addf %1146, %1147 : f32
  memref.store %1148, %cell382[%c0] : memref<1xf32>
  %cell383 = memref.alloc() : memref<1xf32>
  %1149 = arith.mulf %1148, %cst1 : f32
  %1150 = memref.load %x[%c383] : memref<640xf32>
  %1151 = arith.addf %1149, %1150 : f32
  memref.store %1151, %cell383[%c0] : memref<1xf32>
  %cell384 = memref.alloc() : memref<1xf32>
  %1152 = arith.mulf %1151, %cst1 : f32
  %1153 = memref.load %x[%c384] : memref<640xf32>
  %1154 = arith.addf %1152, %1153 : f32
  memref.store %1154, %cell384[%c0] : memref<1xf32>
  %cell385 = memref.alloc() : memref<1xf32>
  %1155 = arith.mulf %1154, %cst1 : f32
  %1156 = memref.load %x[%c385] : memref<640xf32>
  %1157 = arith.addf %1155, %1156 : f32
  memref.store %1157, %cell385[%c0] : memref<1xf32>
  %cell386 = memref.alloc() : memref<1xf32>
  %1158 = arith.mulf %1157, %cst1 : f32
  %1159 = memref.load %x[%c386] : memref<640xf32>
  %1160 = arith.addf %1158, %1159 : f32
  memref.store %1160, %cell386[%c0] : memref<1xf32>
  %cell387 = memref.alloc() : memref<1xf32>
  %1161 = arith.mulf %1160, %cst1 : f32
  %1162 = memref.load %x[%c387] : memref<640xf32>
  %1163 = arith.addf %1161, %1162 : f32
  memref.store %1163, %cell387[%c0] : memref<1xf32>
  %cell388 = memref.alloc() : memref<1xf32>
  %1164 = arith.mulf %1163, %cst1 : f32
  %1165 = memref.load %x[%c388] : memref<640xf32>
  %1166 = arith.addf %1164, %1165 : f32
  memref.store %1166, %cell388[%c0] : memref<1xf32>
  %cell389 = memref.alloc() : memref<1xf32>
  %1167 = arith.mulf %1166, %cst1 : f32
  %1168 = memref.load %x[%c389] : memref<640xf32>
  %1169 = arith.addf %1167, %1168 : f32
  memref.store %1169, %cell389[%c0] : memref<1xf32>
  %cell390 = memref.alloc() : memref<1xf32>
  %1170 = arith.mulf %1169, %cst1 : f32
  %1171 = memref.load %x[%c390] : memref<640xf32>
  %1172 = arith.addf %1170, %1171 : f32
  memref.store %1172, %cell390[%c0] : memref<1xf32>
  %cell391 = memref.alloc() : memref<1xf32>
  %1173 = arith.mulf %1172, %cst1 : f32
  %1174 = memref.load %x[%c391] : memref<640xf32>
  %1175 = arith.addf %1173, %1174 : f32
  memref.store %1175, %cell391[%c0] : memref<1xf32>
  %cell392 = memref.alloc() : memref<1xf32>
  %1176 = arith.mulf %1175, %cst1 : f32
  %1177 = memref.load %x[%c392] : memref<640xf32>
  %1178 = arith.addf %1176, %1177 : f32
  memref.store %1178, %cell392[%c0] : memref<1xf32>
  %cell393 = memref.alloc() : memref<1xf32>
  %1179 = arith.mulf %1178, %cst1 : f32
  %1180 = memref.load %x[%c393] : memref<640xf32>
  %1181 = arith.addf %1179, %1180 : f32
  memref.store %1181, %cell393[%c0] : memref<1xf32>
  %cell394 = memref.alloc() : memref<1xf32>
  %1182 = arith.mulf %1181, %cst1 : f32
  %1183 = memref.load %x[%c394] : memref<640xf32>
  %1184 = arith.addf %1182, %1183 : f32
  memref.store %1184, %cell394[%c0] : memref<1xf32>
  %cell395 = memref.alloc() : memref<1xf32>
  %1185 = arith.mulf %1184, %cst1 : f32
  %1186 = memref.load %x[%c395] : memref<640xf32>
  %1187 = arith.addf %1185, %1186 : f32
  memref.store %1187, %cell395[%c0] : memref<1xf32>
  %cell396 = memref.alloc() : memref<1xf32>
  %1188 = arith.mulf %1187, %cst1 : f32
  %1189 = memref.load %x[%c396] : memref<640xf32>
  %1190 = arith.addf %1188, %1189 : f32
  memref.store %1190, %cell396[%c0] : memref<1xf32>
  %cell397 = memref.alloc() : memref<1xf32>
  %1191 = arith.mulf %1190, %cst1 : f32
  %1192 = memref.load %x[%c397] : memref<640xf32>
  %1193 = arith.addf %1191, %1192 : f32
  memref.store %1193, %cell397[%c0] : memref<1xf32>
  %cell398 = memref.alloc() : memref<1xf32>
  %1194 = arith.mulf %1193, %cst1 : f32
  %1195 = memref.load %x[%c398] : memref<640xf32>
  %1196 = arith.addf %1194, %1195 : f32
  memref.store %1196, %cell398[%c0] : memref<1xf32>
  %cell399 = memref.alloc() : memref<1xf32>
  %1197 = arith.mulf %1196, %cst1 : f32
  %1198 = memref.load %x[%c399] : memref<640xf32>
  %1199 = arith.addf %1197, %1198 : f32
  memref.store %1199, %cell399[%c0] : memref<1xf32>
  %cell400 = memref.alloc() : memref<1xf32>
  %1200 = arith.mulf %1199, %cst1 : f32
  %1201 = memref.load %x[%c400] : memref<640xf32>
  %1202 = arith.addf %1200, %1201 : f32
  memref.store %1202, %cell400[%c0] : memref<1xf32>
  %cell401 = memref.alloc() : memref<1xf32>
  %1203 = arith.mulf %1202, %cst1 : f32
  %1204 = memref.load %x[%c401] : memref<640xf32>
  %1205 = arith.addf %1203, %1204 : f32
  memref.store %1205, %cell401[%c0] : memref<1xf32>
  %cell402 = memref.alloc() : memref<1xf32>
  %1206 = arith.mulf %1205, %cst1 : f32
  %1207 = memref.load %x[%c402] : memref<640xf32>
  %1208 = arith.addf %1206, %1207 : f32
  memref.store %1208, %cell402[%c0] : memref<1xf32>
  %cell403 = memref.alloc() : memref<1xf32>
  %1209 = arith.mulf %1208, %cst1 : f32
  %1210 = memref.load %x[%c403] : memref<640xf32>
  %1211 = arith.addf %1209, %1210 : f32
  memref.store %1211, %cell403[%c0] : memref<1xf32>
  %cell404 = memref.alloc() : memref<1xf32>
  %1212 = arith.mulf %1211, %cst1 : f32
  %1213 = memref.load %x[%c404] : memref<640xf32>
  %1214 = arith.addf %1212, %1213 : f32
  memref.store %1214, %cell404[%c0] : memref<1xf32>
  %cell405 = memref.alloc() : memref<1xf32>
  %1215 = arith.mulf %1214, %cst1 : f32
  %1216 = memref.load %x[%c405] : memref<640xf32>
  %1217 = arith.addf %1215, %1216 : f32
  memref.store %1217, %cell405[%c0] : memref<1xf32>
  %cell406 = memref.alloc() : memref<1xf32>
  %1218 = arith.mulf %1217, %cst1 : f32
  %1219 = memref.load %x[%c406] : memref<640xf32>
  %1220 = arith.addf %1218, %1219 : f32
  memref.store %1220, %cell406[%c0] : memref<1xf32>
  %cell407 = memref.alloc() : memref<1xf32>
  %1221 = arith.mulf %1220, %cst1 : f32
  %1222 = memref.load %x[%c407] : memref<640xf32>
  %1223 = arith.addf %1221, %1222 : f32
  memref.store %1223, %cell407[%c0] : memref<1xf32>
  %cell408 = memref.alloc() : memref<1xf32>
  %1224 = arith.mulf %1223, %cst1 : f32
  %1225 = memref.load %x[%c408] : memref<640xf32>
  %1226 = arith.addf %1224, %1225 : f32
  memref.store %1226, %cell408[%c0] : memref<1xf32>
  %cell409 = memref.alloc() : memref<1xf32>
  %1227 = arith.mulf %1226, %cst1 : f32
  %1228 = memref.load %x[%c409] : memref<640xf32>
  %1229 = arith.addf %1227, %1228 : f32
  memref.store %1229, %cell409[%c0] : memref<1xf32>
  %cell410 = memref.alloc() : memref<1xf32>
  %1230 = arith.mulf %1229, %cst1 : f32
  %1231 = memref.load %x[%c410] : memref<640xf32>
  %1232 = arith.addf %1230, %1231 : f32
  memref.store %1232, %cell410[%c0] : memref<1xf32>
  %cell411 = memref.alloc() : memref<1xf32>
  %1233 = arith.mulf %1232, %cst1 : f32
  %1234 = memref.load %x[%c411] : memref<640xf32>
  %1235 = arith.addf %1233, %1234 : f32
  memref.store %1235, %cell411[%c0] : memref<1xf32>
  %cell412 = memref.alloc() : memref<1xf32>
  %1236 = arith.mulf %1235, %cst1 : f32
  %1237 = memref.load %x[%c412] : memref<640xf32>
  %1238 = arith.addf %1236, %1237 : f32
  memref.store %1238, %cell412[%c0] : memref<1xf32>
  %cell413 = memref.alloc() : memref<1xf32>
  %1239 = arith.mulf %1238, %cst1 : f32
  %1240 = memref.load %x[%c413] : memref<640xf32>
  %1241 = arith.addf %1239, %1240 : f32
  memref.store %1241, %cell413[%c0] : memref<1xf32>
  %cell414 = memref.alloc() : memref<1xf32>
  %1242 = arith.mulf %1241, %cst1 : f32
  %1243 = memref.load %x[%c414] : memref<640xf32>
  %1244 = arith.addf %1242, %1243 : f32
  memref.store %1244, %cell414[%c0] : memref<1xf32>
  %cell415 = memref.alloc() : memref<1xf32>
  %1245 = arith.mulf %1244, %cst1 : f32
  %1246 = memref.load %x[%c415] : memref<640xf32>
  %1247 = arith.addf %1245, %1246 : f32
  memref.store %1247, %cell415[%c0] : memref<1xf32>
  %cell416 = memref.alloc() : memref<1xf32>
  %1248 = arith.mulf %1247, %cst1 : f32
  %1249 = memref.load %x[%c416] : memref<640xf32>
  %1250 = arith.addf %1248, %1249 : f32
  memref.store %1250, %cell416[%c0] : memref<1xf32>
  %cell417 = memref.alloc() : memref<1xf32>
  %1251 = arith.mulf %1250, %cst1 : f32
  %1252 = memref.load %x[%c417] : memref<640xf32>
  %1253 = arith.addf %1251, %1252 : f32
  memref.store %1253, %cell417[%c0] : memref<1xf32>
  %cell418 = memref.alloc() : memref<1xf32>
  %1254 = arith.mulf %1253, %cst1 : f32
  %1255 = memref.load %x[%c418] : memref<640xf32>
  %1256 = arith.addf %1254, %1255 : f32
  memref.store %1256, %cell418[%c0] : memref<1xf32>
  %cell419 = memref.alloc() : memref<1xf32>
  %1257 = arith.mulf %1256, %cst1 : f32
  %1258 = memref.load %x[%c419] : memref<640xf32>
  %1259 = arith.addf %1257, %1258 : f32
  memref.store %1259, %cell419[%c0] : memref<1xf32>
  %cell420 = memref.alloc() : memref<1xf32>
  %1260 = arith.mulf %1259, %cst1 : f32
  %1261 = memref.load %x[%c420] : memref<640xf32>
  %1262 = arith.addf %1260, %1261 : f32
  memref.store %1262, %cell420[%c0] : memref<1xf32>
  %cell421 = memref.alloc() : memref<1xf32>
  %1263 = arith.mulf %1262, %cst1 : f32
  %1264 = memref.load %x[%c421] : memref<640xf32>
  %1265 = arith.addf %1263, %1264 : f32
  memref.store %1265, %cell421[%c0] : memref<1xf32>
  %cell422 = memref.alloc() : memref<1xf32>
  %1266 = arith.mulf %1265, %cst1 : f32
  %1267 = memref.load %x[%c422] : memref<640xf32>
  %1268 = arith.addf %1266, %1267 : f32
  memref.store %1268, %cell422[%c0] : memref<1xf32>
  %cell423 = memref.alloc() : memref<1xf32>
  %1269 = arith.mulf %1268, %cst1 : f32
  %1270 = memref.load %x[%c423] : memref<640xf32>
  %1271 = arith.addf %1269, %1270 : f32
  memref.store %1271, %cell423[%c0] : memref<1xf32>
  %cell424 = memref.alloc() : memref<1xf32>
  %1272 = arith.mulf %1271, %cst1 : f32
  %1273 = memref.load %x[%c424] : memref<640xf32>
  %1274 = arith.addf %1272, %1273 : f32
  memref.store %1274, %cell424[%c0] : memref<1xf32>
  %cell425 = memref.alloc() : memref<1xf32>
  %1275 = arith.mulf %1274, %cst1 : f32
  %1276 = memref.load %x[%c425] : memref<640xf32>
  %1277 = arith.addf %1275, %1276 : f32
  memref.store %1277, %cell425[%c0] : memref<1xf32>
  %cell426 = memref.alloc() : memref<1xf32>
  %1278 = arith.mulf %1277, %cst1 : f32
  %1279 = memref.load %x[%c426] : memref<640xf32>
  %1280 = arith.addf %1278, %1279 : f32
  memref.store %1280, %cell426[%c0] : memref<1xf32>
  %cell427 = memref.alloc() : memref<1xf32>
  %1281 = arith.mulf %1280, %cst1 : f32
  %1282 = memref.load %x[%c427] : memref<640xf32>
  %1283 = arith.addf %1281, %1282 : f32
  memref.store %1283, %cell427[%c0] : memref<1xf32>
  %cell428 = memref.alloc() : memref<1xf32>
  %1284 = arith.mulf %1283, %cst1 : f32
  %1285 = memref.load %x[%c428] : memref<640xf32>
  %1286 = arith.addf %1284, %1285 : f32
  memref.store %1286, %cell428[%c0] : memref<1xf32>
  %cell429 = memref.alloc() : memref<1xf32>
  %1287 = arith.mulf %1286, %cst1 : f32
  %1288 = memref.load %x[%c429] : memref<640xf32>
  %1289 = arith.addf %1287, %1288 : f32
  memref.store %1289, %cell429[%c0] : memref<1xf32>
  %cell430 = memref.alloc() : memref<1xf32>
  %1290 = arith.mulf %1289, %cst1 : f32
  %1291 = memref.load %x[%c430] : memref<640xf32>
  %1292 = arith.addf %1290, %1291 : f32
  memref.store %1292, %cell430[%c0] : memref<1xf32>
  %cell431 = memref.alloc() : memref<1xf32>
  %1293 = arith.mulf %1292, %cst1 : f32
  %1294 = memref.load %x[%c431] : memref<640xf32>
  %1295 = arith.addf %1293, %1294 : f32
  memref.store %1295, %cell431[%c0] : memref<1xf32>
  %cell432 = memref.alloc() : memref<1xf32>
  %1296 = arith.mulf %1295, %cst1 : f32
  %1297 = memref.load %x[%c432] : memref<640xf32>
  %1298 = arith.addf %1296, %1297 : f32
  memref.store %1298, %cell432[%c0] : memref<1xf32>
  %cell433 = memref.alloc() : memref<1xf32>
  %1299 = arith.mulf %1298, %cst1 : f32
  %1300 = memref.load %x[%c433] : memref<640xf32>
  %1301 = arith.addf %1299, %1300 : f32
  memref.store %1301, %cell433[%c0] : memref<1xf32>
  %cell434 = memref.alloc() : memref<1xf32>
  %1302 = arith.mulf %1301, %cst1 : f32
  %1303 = memref.load %x[%c434] : memref<640xf32>
  %1304 = arith.addf %1302, %1303 : f32
  memref.store %1304, %cell434[%c0] : memref<1xf32>
  %cell435 = memref.alloc() : memref<1xf32>
  %1305 = arith.mulf %1304, %cst1 : f32
  %1306 = memref.load %x[%c435] : memref<640xf32>
  %1307 = arith.addf %1305, %1306 : f32
  memref.store %1307, %cell435[%c0] : memref<1xf32>
  %cell436 = memref.alloc() : memref<1xf32>
  %1308 = arith.mulf %1307, %cst1 : f32
  %1309 = memref.load %x[%c436] : memref<640xf32>
  %1310 = arith.addf %1308, %1309 : f32
  memref.store %1310, %cell436[%c0] : memref<1xf32>
  %cell437 = memref.alloc() : memref<1xf32>
  %1311 = arith.mulf %1310, %cst1 : f32
  %1312 = memref.load %x[%c437] : memref<640xf32>
  %1313 = arith.addf %1311, %1312 : f32
  memref.store %1313, %cell437[%c0] : memref<1xf32>
  %cell438 = memref.alloc() : memref<1xf32>
  %1314 = arith.mulf %1313, %cst1 : f32
  %1315 = memref.load %x[%c438] : memref<640xf32>
  %1316 = arith.addf %1314, %1315 : f32
  memref.store %1316, %cell438[%c0] : memref<1xf32>
  %cell439 = memref.alloc() : memref<1xf32>
  %1317 = arith.mulf %1316, %cst1 : f32
  %1318 = memref.load %x[%c439] : memref<640xf32>
  %1319 = arith.addf %1317, %1318 : f32
  memref.store %1319, %cell439[%c0] : memref<1xf32>
  %cell440 = memref.alloc() : memref<1xf32>
  %1320 = arith.mulf %1319, %cst1 : f32
  %1321 = memref.load %x[%c440] : memref<640xf32>
  %1322 = arith.addf %1320, %1321 : f32
  memref.store %1322, %cell440[%c0] : memref<1xf32>
  %cell441 = memref.alloc() : memref<1xf32>
  %1323 = arith.mulf %1322, %cst1 : f32
  %1324 = memref.load %x[%c441] : memref<640xf32>
  %1325 = arith.addf %1323, %1324 : f32
  memref.store %1325, %cell441[%c0] : memref<1xf32>
  %cell442 = memref.alloc() : memref<1xf32>
  %1326 = arith.mulf %1325, %cst1 : f32
  %1327 = memref.load %x[%c442] : memref<640xf32>
  %1328 = arith.addf %1326, %1327 : f32
  memref.store %1328, %cell442[%c0] : memref<1xf32>
  %cell443 = memref.alloc() : memref<1xf32>
  %1329 = arith.mulf %1328, %cst1 : f32
  %1330 = memref.load %x[%c443] : memref<640xf32>
  %1331 = arith.addf %1329, %1330 : f32
  memref.store %1331, %cell443[%c0] : memref<1xf32>
  %cell444 = memref.alloc() : memref<1xf32>
  %1332 = arith.mulf %1331, %cst1 : f32
  %1333 = memref.load %x[%c444] : memref<640xf32>
  %1334 = arith.addf %1332, %1333 : f32
  memref.store %1334, %cell444[%c0] : memref<1xf32>
  %cell445 = memref.alloc() : memref<1xf32>
  %1335 = arith.mulf %1334, %cst1 : f32
  %1336 = memref.load %x[%c445] : memref<640xf32>
  %1337 = arith.addf %1335, %1336 : f32
  memref.store %1337, %cell445[%c0] : memref<1xf32>
  %cell446 = memref.alloc() : memref<1xf32>
  %1338 = arith.mulf %1337, %cst1 : f32
  %1339 = memref.load %x[%c446] : memref<640xf32>
  %1340 = arith.addf %1338, %1339 : f32
  memref.store %1340, %cell446[%c0] : memref<1xf32>
  %cell447 = memref.alloc() : memref<1xf32>
  %1341 = arith.mulf %1340, %cst1 : f32
  %1342 = memref.load %x[%c447] : memref<640xf32>
  %1343 = arith.addf %1341, %1342 : f32
  memref.store %1343, %cell447[%c0] : memref<1xf32>
  %cell448 = memref.alloc() : memref<1xf32>
  %1344 = arith.mulf %1343, %cst1 : f32
  %1345 = memref.load %x[%c448] : memref<640xf32>
  %1346 = arith.addf %1344, %1345 : f32
  memref.store %1346, %cell448[%c0] : memref<1xf32>
  %cell449 = memref.alloc() : memref<1xf32>
  %1347 = arith.mulf %1346, %cst1 : f32
  %1348 = memref.load %x[%c449] : memref<640xf32>
  %1349 = arith.addf %1347, %1348 : f32
  memref.store %1349, %cell449[%c0] : memref<1xf32>
  %cell450 = memref.alloc() : memref<1xf32>
  %1350 = arith.mulf %1349, %cst1 : f32
  %1351 = memref.load %x[%c450] : memref<640xf32>
  %1352 = arith.addf %1350, %1351 : f32
  memref.store %1352, %cell450[%c0] : memref<1xf32>
  %cell451 = memref.alloc() : memref<1xf32>
  %1353 = arith.mulf %1352, %cst1 : f32
  %1354 = memref.load %x[%c451] : memref<640xf32>
  %1355 = arith.addf %1353, %1354 : f32
  memref.store %1355, %cell451[%c0] : memref<1xf32>
  %cell452 = memref.alloc() : memref<1xf32>
  %1356 = arith.mulf %1355, %cst1 : f32
  %1357 = memref.load %x[%c452] : memref<640xf32>
  %1358 = arith.addf %1356, %1357 : f32
  memref.store %1358, %cell452[%c0] : memref<1xf32>
  %cell453 = memref.alloc() : memref<1xf32>
  %1359 = arith.mulf %1358, %cst1 : f32
  %1360 = memref.load %x[%c453] : memref<640xf32>
  %1361 = arith.addf %1359, %1360 : f32
  memref.store %1361, %cell453[%c0] : memref<1xf32>
  %cell454 = memref.alloc() : memref<1xf32>
  %1362 = arith.mulf %1361, %cst1 : f32
  %1363 = memref.load %x[%c454] : memref<640xf32>
  %1364 = arith.addf %1362, %1363 : f32
  memref.store %1364, %cell454[%c0] : memref<1xf32>
  %cell455 = memref.alloc() : memref<1xf32>
  %1365 = arith.mulf %1364, %cst1 : f32
  %1366 = memref.load %x[%c455] : memref<640xf32>
  %1367 = arith.addf %1365, %1366 : f32
  memref.store %1367, %cell455[%c0] : memref<1xf32>
  %cell456 = memref.alloc() : memref<1xf32>
  %1368 = arith.mulf %1367, %cst1 : f32
  %1369 = memref.load %x[%c456] : memref<640xf32>
  %1370 = arith.addf %1368, %1369 : f32
  memref.store %1370, %cell456[%c0] : memref<1xf32>
  %cell457 = memref.alloc() : memref<1xf32>
  %1371 = arith.mulf %1370, %cst1 : f32
  %1372 = memref.load %x[%c457] : memref<640xf32>
  %1373 = arith.addf %1371, %1372 : f32
  memref.store %1373, %cell457[%c0] : memref<1xf32>
  %cell458 = memref.alloc() : memref<1xf32>
  %1374 = arith.mulf %1373, %cst1 : f32
  %1375 = memref.load %x[%c458] : memref<640xf32>
  %1376 = arith.addf %1374, %1375 : f32
  memref.store %1376, %cell458[%c0] : memref<1xf32>
  %cell459 = memref.alloc() : memref<1xf32>
  %1377 = arith.mulf %1376, %cst1 : f32
  %1378 = memref.load %x[%c459] : memref<640xf32>
  %1379 = arith.addf %1377, %1378 : f32
  memref.store %1379, %cell459[%c0] : memref<1xf32>
  %cell460 = memref.alloc() : memref<1xf32>
  %1380 = arith.mulf %1379, %cst1 : f32
  %1381 = memref.load %x[%c460] : memref<640xf32>
  %1382 = arith.addf %1380, %1381 : f32
  memref.store %1382, %cell460[%c0] : memref<1xf32>
  %cell461 = memref.alloc() : memref<1xf32>
  %1383 = arith.mulf %1382, %cst1 : f32
  %1384 = memref.load %x[%c461] : memref<640xf32>
  %1385 = arith.addf %1383, %1384 : f32
  memref.store %1385, %cell461[%c0] : memref<1xf32>
  %cell462 = memref.alloc() : memref<1xf32>
  %1386 = arith.mulf %1385, %cst1 : f32
  %1387 = memref.load %x[%c462] : memref<640xf32>
  %1388 = arith.addf %1386, %1387 : f32
  memref.store %1388, %cell462[%c0] : memref<1xf32>
  %cell463 = memref.alloc() : memref<1xf32>
  %1389 = arith.mulf %1388, %cst1 : f32
  %1390 = memref.load %x[%c463] : memref<640xf32>
  %1391 = arith.addf %1389, %1390 : f32
  memref.store %1391, %cell463[%c0] : memref<1xf32>
  %cell464 = memref.alloc() : memref<1xf32>
  %1392 = arith.mulf %1391, %cst1 : f32
  %1393 = memref.load %x[%c464] : memref<640xf32>
  %1394 = arith.addf %1392, %1393 : f32
  memref.store %1394, %cell464[%c0] : memref<1xf32>
  %cell465 = memref.alloc() : memref<1xf32>
  %1395 = arith.mulf %1394, %cst1 : f32
  %1396 = memref.load %x[%c465] : memref<640xf32>
  %1397 = arith.addf %1395, %1396 : f32
  memref.store %1397, %cell465[%c0] : memref<1xf32>
  %cell466 = memref.alloc() : memref<1xf32>
  %1398 = arith.mulf %1397, %cst1 : f32
  %1399 = memref.load %x[%c466] : memref<640xf32>
  %1400 = arith.addf %1398, %1399 : f32
  memref.store %1400, %cell466[%c0] : memref<1xf32>
  %cell467 = memref.alloc() : memref<1xf32>
  %1401 = arith.mulf %1400, %cst1 : f32
  %1402 = memref.load %x[%c467] : memref<640xf32>
  %1403 = arith.addf %1401, %1402 : f32
  memref.store %1403, %cell467[%c0] : memref<1xf32>
  %cell468 = memref.alloc() : memref<1xf32>
  %1404 = arith.mulf %1403, %cst1 : f32
  %1405 = memref.load %x[%c468] : memref<640xf32>
  %1406 = arith.addf %1404, %1405 : f32
  memref.store %1406, %cell468[%c0] : memref<1xf32>
  %cell469 = memref.alloc() : memref<1xf32>
  %1407 = arith.mulf %1406, %cst1 : f32
  %1408 = memref.load %x[%c469] : memref<640xf32>
  %1409 = arith.addf %1407, %1408 : f32
  memref.store %1409, %cell469[%c0] : memref<1xf32>
  %cell470 = memref.alloc() : memref<1xf32>
  %1410 = arith.mulf %1409, %cst1 : f32
  %1411 = memref.load %x[%c470] : memref<640xf32>
  %1412 = arith.addf %1410, %1411 : f32
  memref.store %1412, %cell470[%c0] : memref<1xf32>
  %cell471 = memref.alloc() : memref<1xf32>
  %1413 = arith.mulf %1412, %cst1 : f32
  %1414 = memref.load %x[%c471] : memref<640xf32>
  %1415 = arith.addf %1413, %1414 : f32
  memref.store %1415, %cell471[%c0] : memref<1xf32>
  %cell472 = memref.alloc() : memref<1xf32>
  %1416 = arith.mulf %1415, %cst1 : f32
  %1417 = memref.load %x[%c472] : memref<640xf32>
  %1418 = arith.addf %1416, %1417 : f32
  memref.store %1418, %cell472[%c0] : memref<1xf32>
  %cell473 = memref.alloc() : memref<1xf32>
  %1419 = arith.mulf %1418, %cst1 : f32
  %1420 = memref.load %x[%c473] : memref<640xf32>
  %1421 = arith.addf %1419, %1420 : f32
  memref.store %1421, %cell473[%c0] : memref<1xf32>
  %cell474 = memref.alloc() : memref<1xf32>
  %1422 = arith.mulf %1421, %cst1 : f32
  %1423 = memref.load %x[%c474] : memref<640xf32>
  %1424 = arith.addf %1422, %1423 : f32
  memref.store %1424, %cell474[%c0] : memref<1xf32>
  %cell475 = memref.alloc() : memref<1xf32>
  %1425 = arith.mulf %1424, %cst1 : f32
  %1426 = memref.load %x[%c475] : memref<640xf32>
  %1427 = arith.addf %1425, %1426 : f32
  memref.store %1427, %cell475[%c0] : memref<1xf32>
  %cell476 = memref.alloc() : memref<1xf32>
  %1428 = arith.mulf %1427, %cst1 : f32
  %1429 = memref.load %x[%c476] : memref<640xf32>
  %1430 = arith.addf %1428, %1429 : f32
  memref.store %1430, %cell476[%c0] : memref<1xf32>
  %cell477 = memref.alloc() : memref<1xf32>
  %1431 = arith.mulf %1430, %cst1 : f32
  %1432 = memref.load %x[%c477] : memref<640xf32>
  %1433 = arith.addf %1431, %1432 : f32
  memref.store %1433, %cell477[%c0] : memref<1xf32>
  %cell478 = memref.alloc() : memref<1xf32>
  %1434 = arith.mulf %1433, %cst1 : f32
  %1435 = memref.load %x[%c478] : memref<640xf32>
  %1436 = arith.addf %1434, %1435 : f32
  memref.store %1436, %cell478[%c0] : memref<1xf32>
  %cell479 = memref.alloc() : memref<1xf32>
  %1437 = arith.mulf %1436, %cst1 : f32
  %1438 = memref.load %x[%c479] : memref<640xf32>
  %1439 = arith.addf %1437, %1438 : f32
  memref.store %1439, %cell479[%c0] : memref<1xf32>
  %cell480 = memref.alloc() : memref<1xf32>
  %1440 = arith.mulf %1439, %cst1 : f32
  %1441 = memref.load %x[%c480] : memref<640xf32>
  %1442 = arith.addf %1440, %1441 : f32
  memref.store %1442, %cell480[%c0] : memref<1xf32>
  %cell481 = memref.alloc() : memref<1xf32>
  %1443 = arith.mulf %1442, %cst1 : f32
  %1444 = memref.load %x[%c481] : memref<640xf32>
  %1445 = arith.addf %1443, %1444 : f32
  memref.store %1445, %cell481[%c0] : memref<1xf32>
  %cell482 = memref.alloc() : memref<1xf32>
  %1446 = arith.mulf %1445, %cst1 : f32
  %1447 = memref.load %x[%c482] : memref<640xf32>
  %1448 = arith.addf %1446, %1447 : f32
  memref.store %1448, %cell482[%c0] : memref<1xf32>
  %cell483 = memref.alloc() : memref<1xf32>
  %1449 = arith.mulf %1448, %cst1 : f32
  %1450 = memref.load %x[%c483] : memref<640xf32>
  %1451 = arith.addf %1449, %1450 : f32
  memref.store %1451, %cell483[%c0] : memref<1xf32>
  %cell484 = memref.alloc() : memref<1xf32>
  %1452 = arith.mulf %1451, %cst1 : f32
  %1453 = memref.load %x[%c484] : memref<640xf32>
  %1454 = arith.addf %1452, %1453 : f32
  memref.store %1454, %cell484[%c0] : memref<1xf32>
  %cell485 = memref.alloc() : memref<1xf32>
  %1455 = arith.mulf %1454, %cst1 : f32
  %1456 = memref.load %x[%c485] : memref<640xf32>
  %1457 = arith.addf %1455, %1456 : f32
  memref.store %1457, %cell485[%c0] : memref<1xf32>
  %cell486 = memref.alloc() : memref<1xf32>
  %1458 = arith.mulf %1457, %cst1 : f32
  %1459 = memref.load %x[%c486] : memref<640xf32>
  %1460 = arith.addf %1458, %1459 : f32
  memref.store %1460, %cell486[%c0] : memref<1xf32>
  %cell487 = memref.alloc() : memref<1xf32>
  %1461 = arith.mulf %1460, %cst1 : f32
  %1462 = memref.load %x[%c487] : memref<640xf32>
  %1463 = arith.addf %1461, %1462 : f32
  memref.store %1463, %cell487[%c0] : memref<1xf32>
  %cell488 = memref.alloc() : memref<1xf32>
  %1464 = arith.mulf %1463, %cst1 : f32
  %1465 = memref.load %x[%c488] : memref<640xf32>
  %1466 = arith.addf %1464, %1465 : f32
  memref.store %1466, %cell488[%c0] : memref<1xf32>
  %cell489 = memref.alloc() : memref<1xf32>
  %1467 = arith.mulf %1466, %cst1 : f32
  %1468 = memref.load %x[%c489] : memref<640xf32>
  %1469 = arith.addf %1467, %1468 : f32
  memref.store %1469, %cell489[%c0] : memref<1xf32>
  %cell490 = memref.alloc() : memref<1xf32>
  %1470 = arith.mulf %1469, %cst1 : f32
  %1471 = memref.load %x[%c490] : memref<640xf32>
  %1472 = arith.addf %1470, %1471 : f32
  memref.store %1472, %cell490[%c0] : memref<1xf32>
  %cell491 = memref.alloc() : memref<1xf32>
  %1473 = arith.mulf %1472, %cst1 : f32
  %1474 = memref.load %x[%c491] : memref<640xf32>
  %1475 = arith.addf %1473, %1474 : f32
  memref.store %1475, %cell491[%c0] : memref<1xf32>
  %cell492 = memref.alloc() : memref<1xf32>
  %1476 = arith.mulf %1475, %cst1 : f32
  %1477 = memref.load %x[%c492] : memref<640xf32>
  %1478 = arith.addf %1476, %1477 : f32
  memref.store %1478, %cell492[%c0] : memref<1xf32>
  %cell493 = memref.alloc() : memref<1xf32>
  %1479 = arith.mulf %1478, %cst1 : f32
  %1480 = memref.load %x[%c493] : memref<640xf32>
  %1481 = arith.addf %1479, %1480 : f32
  memref.store %1481, %cell493[%c0] : memref<1xf32>
  %cell494 = memref.alloc() : memref<1xf32>
  %1482 = arith.mulf %1481, %cst1 : f32
  %1483 = memref.load %x[%c494] : memref<640xf32>
  %1484 = arith.addf %1482, %1483 : f32
  memref.store %1484, %cell494[%c0] : memref<1xf32>
  %cell495 = memref.alloc() : memref<1xf32>
  %1485 = arith.mulf %1484, %cst1 : f32
  %1486 = memref.load %x[%c495] : memref<640xf32>
  %1487 = arith.addf %1485, %1486 : f32
  memref.store %1487, %cell495[%c0] : memref<1xf32>
  %cell496 = memref.alloc() : memref<1xf32>
  %1488 = arith.mulf %1487, %cst1 : f32
  %1489 = memref.load %x[%c496] : memref<640xf32>
  %1490 = arith.addf %1488, %1489 : f32
  memref.store %1490, %cell496[%c0] : memref<1xf32>
  %cell497 = memref.alloc() : memref<1xf32>
  %1491 = arith.mulf %1490, %cst1 : f32
  %1492 = memref.load %x[%c497] : memref<640xf32>
  %1493 = arith.addf %1491, %1492 : f32
  memref.store %1493, %cell497[%c0] : memref<1xf32>
  %cell498 = memref.alloc() : memref<1xf32>
  %1494 = arith.mulf %1493, %cst1 : f32
  %1495 = memref.load %x[%c498] : memref<640xf32>
  %1496 = arith.addf %1494, %1495 : f32
  memref.store %1496, %cell498[%c0] : memref<1xf32>
  %cell499 = memref.alloc() : memref<1xf32>
  %1497 = arith.mulf %1496, %cst1 : f32
  %1498 = memref.load %x[%c499] : memref<640xf32>
  %1499 = arith.addf %1497, %1498 : f32
  memref.store %1499, %cell499[%c0] : memref<1xf32>
  %cell500 = memref.alloc() : memref<1xf32>
  %1500 = arith.mulf %1499, %cst1 : f32
  %1501 = memref.load %x[%c500] : memref<640xf32>
  %1502 = arith.addf %1500, %1501 : f32
  memref.store %1502, %cell500[%c0] : memref<1xf32>
  %cell501 = memref.alloc() : memref<1xf32>
  %1503 = arith.mulf %1502, %cst1 : f32
  %1504 = memref.load %x[%c501] : memref<640xf32>
  %1505 = arith.addf %1503, %1504 : f32
  memref.store %1505, %cell501[%c0] : memref<1xf32>
  %cell502 = memref.alloc() : memref<1xf32>
  %1506 = arith.mulf %1505, %cst1 : f32
  %1507 = memref.load %x[%c502] : memref<640xf32>
  %1508 = arith.addf %1506, %1507 : f32
  memref.store %1508, %cell502[%c0] : memref<1xf32>
  %cell503 = memref.alloc() : memref<1xf32>
  %1509 = arith.mulf %1508, %cst1 : f32
  %1510 = memref.load %x[%c503] : memref<640xf32>
  %1511 = arith.addf %1509, %1510 : f32
  memref.store %1511, %cell503[%c0] : memref<1xf32>
  %cell504 = memref.alloc() : memref<1xf32>
  %1512 = arith.mulf %1511, %cst1 : f32
  %1513 = memref.load %x[%c504] : memref<640xf32>
  %1514 = arith.addf %1512, %1513 : f32
  memref.store %1514, %cell504[%c0] : memref<1xf32>
  %cell505 = memref.alloc() : memref<1xf32>
  %1515 = arith.mulf %1514, %cst1 : f32
  %1516 = memref.load %x[%c505] : memref<640xf32>
  %1517 = arith.addf %1515, %1516 : f32
  memref.store %1517, %cell505[%c0] : memref<1xf32>
  %cell506 = memref.alloc() : memref<1xf32>
  %1518 = arith.mulf %1517, %cst1 : f32
  %1519 = memref.load %x[%c506] : memref<640xf32>
  %1520 = arith.addf %1518, %1519 : f32
  memref.store %1520, %cell506[%c0] : memref<1xf32>
  %cell507 = memref.alloc() : memref<1xf32>
  %1521 = arith.mulf %1520, %cst1 : f32
  %1522 = memref.load %x[%c507] : memref<640xf32>
  %1523 = arith.addf %1521, %1522 : f32
  memref.store %1523, %cell507[%c0] : memref<1xf32>
  %cell508 = memref.alloc() : memref<1xf32>
  %1524 = arith.mulf %1523, %cst1 : f32
  %1525 = memref.load %x[%c508] : memref<640xf32>
  %1526 = arith.addf %1524, %1525 : f32
  memref.store %1526, %cell508[%c0] : memref<1xf32>
  %cell509 = memref.alloc() : memref<1xf32>
  %1527 = arith.mulf %1526, %cst1 : f32
  %1528 = memref.load %x[%c509] : memref<640xf32>
  %1529 = arith.addf %1527, %1528 : f32
  memref.store %1529, %cell509[%c0] : memref<1xf32>
  %cell510 = memref.alloc() : memref<1xf32>
  %1530 = arith.mulf %1529, %cst1 : f32
  %1531 = memref.load %x[%c510] : memref<640xf32>
  %1532 = arith.addf %1530, %1531 : f32
  memref.store %1532, %cell510[%c0] : memref<1xf32>
  %cell511 = memref.alloc() : memref<1xf32>
  %1533 = arith.mulf %1532, %cst1 : f32
  %1534 = memref.load %x[%c511] : memref<640xf32>
  %1535 = arith.addf %1533, %1534 : f32
  memref.store %1535, %cell511[%c0] : memref<1xf32>
  %cell512 = memref.alloc() : memref<1xf32>
  %1536 = arith.mulf %1535, %cst1 : f32
  %1537 = memref.load %x[%c512] : memref<640xf32>
  %1538 = arith.addf %1536, %1537 : f32
  memref.store %1538, %cell512[%c0] : memref<1xf32>
  %cell513 = memref.alloc() : memref<1xf32>
  %1539 = arith.mulf %1538, %cst1 : f32
  %1540 = memref.load %x[%c513] : memref<640xf32>
  %1541 = arith.addf %1539, %1540 : f32
  memref.store %1541, %cell513[%c0] : memref<1xf32>
  %cell514 = memref.alloc() : memref<1xf32>
  %1542 = arith.mulf %1541, %cst1 : f32
  %1543 = memref.load %x[%c514] : memref<640xf32>
  %1544 = arith.addf %1542, %1543 : f32
  memref.store %1544, %cell514[%c0] : memref<1xf32>
  %cell515 = memref.alloc() : memref<1xf32>
  %1545 = arith.mulf %1544, %cst1 : f32
  %1546 = memref.load %x[%c515] : memref<640xf32>
  %1547 = arith.addf %1545, %1546 : f32
  memref.store %1547, %cell515[%c0] : memref<1xf32>
  %cell516 = memref.alloc() : memref<1xf32>
  %1548 = arith.mulf %1547, %cst1 : f32
  %1549 = memref.load %x[%c516] : memref<640xf32>
  %1550 = arith.addf %1548, %1549 : f32
  memref.store %1550, %cell516[%c0] : memref<1xf32>
  %cell517 = memref.alloc() : memref<1xf32>
  %1551 = arith.mulf %1550, %cst1 : f32
  %1552 = memref.load %x[%c517] : memref<640xf32>
  %1553 = arith.addf %1551, %1552 : f32
  memref.store %1553, %cell517[%c0] : memref<1xf32>
  %cell518 = memref.alloc() : memref<1xf32>
  %1554 = arith.mulf %1553, %cst1 : f32
  %1555 = memref.load %x[%c518] : memref<640xf32>
  %1556 = arith.addf %1554, %1555 : f32
  memref.store %1556, %cell518[%c0] : memref<1xf32>
  %cell519 = memref.alloc() : memref<1xf32>
  %1557 = arith.mulf %1556, %cst1 : f32
  %1558 = memref.load %x[%c519] : memref<640xf32>
  %1559 = arith.addf %1557, %1558 : f32
  memref.store %1559, %cell519[%c0] : memref<1xf32>
  %cell520 = memref.alloc() : memref<1xf32>
  %1560 = arith.mulf %1559, %cst1 : f32
  %1561 = memref.load %x[%c520] : memref<640xf32>
  %1562 = arith.addf %1560, %1561 : f32
  memref.store %1562, %cell520[%c0] : memref<1xf32>
  %cell521 = memref.alloc() : memref<1xf32>
  %1563 = arith.mulf %1562, %cst1 : f32
  %1564 = memref.load %x[%c521] : memref<640xf32>
  %1565 = arith.addf %1563, %1564 : f32
  memref.store %1565, %cell521[%c0] : memref<1xf32>
  %cell522 = memref.alloc() : memref<1xf32>
  %1566 = arith.mulf %1565, %cst1 : f32
  %1567 = memref.load %x[%c522] : memref<640xf32>
  %1568 = arith.addf %1566, %1567 : f32
  memref.store %1568, %cell522[%c0] : memref<1xf32>
  %cell523 = memref.alloc() : memref<1xf32>
  %1569 = arith.mulf %1568, %cst1 : f32
  %1570 = memref.load %x[%c523] : memref<640xf32>
  %1571 = arith.addf %1569, %1570 : f32
  memref.store %1571, %cell523[%c0] : memref<1xf32>
  %cell524 = memref.alloc() : memref<1xf32>
  %1572 = arith.mulf %1571, %cst1 : f32
  %1573 = memref.load %x[%c524] : memref<640xf32>
  %1574 = arith.addf %1572, %1573 : f32
  memref.store %1574, %cell524[%c0] : memref<1xf32>
  %cell525 = memref.alloc() : memref<1xf32>
  %1575 = arith.mulf %1574, %cst1 : f32
  %1576 = memref.load %x[%c525] : memref<640xf32>
  %1577 = arith.addf %1575, %1576 : f32
  memref.store %1577, %cell525[%c0] : memref<1xf32>
  %cell526 = memref.alloc() : memref<1xf32>
  %1578 = arith.mulf %1577, %cst1 : f32
  %1579 = memref.load %x[%c526] : memref<640xf32>
  %1580 = arith.addf %1578, %1579 : f32
  memref.store %1580, %cell526[%c0] : memref<1xf32>
  %cell527 = memref.alloc() : memref<1xf32>
  %1581 = arith.mulf %1580, %cst1 : f32
  %1582 = memref.load %x[%c527] : memref<640xf32>
  %1583 = arith.addf %1581, %1582 : f32
  memref.store %1583, %cell527[%c0] : memref<1xf32>
  %cell528 = memref.alloc() : memref<1xf32>
  %1584 = arith.mulf %1583, %cst1 : f32
  %1585 = memref.load %x[%c528] : memref<640xf32>
  %1586 = arith.addf %1584, %1585 : f32
  memref.store %1586, %cell528[%c0] : memref<1xf32>
  %cell529 = memref.alloc() : memref<1xf32>
  %1587 = arith.mulf %1586, %cst1 : f32
  %1588 = memref.load %x[%c529] : memref<640xf32>
  %1589 = arith.addf %1587, %1588 : f32
  memref.store %1589, %cell529[%c0] : memref<1xf32>
  %cell530 = memref.alloc() : memref<1xf32>
  %1590 = arith.mulf %1589, %cst1 : f32
  %1591 = memref.load %x[%c530] : memref<640xf32>
  %1592 = arith.addf %1590, %1591 : f32
  memref.store %1592, %cell530[%c0] : memref<1xf32>
  %cell531 = memref.alloc() : memref<1xf32>
  %1593 = arith.mulf %1592, %cst1 : f32
  %1594 = memref.load %x[%c531] : memref<640xf32>
  %1595 = arith.addf %1593, %1594 : f32
  memref.store %1595, %cell531[%c0] : memref<1xf32>
  %cell532 = memref.alloc() : memref<1xf32>
  %1596 = arith.mulf %1595, %cst1 : f32
  %1597 = memref.load %x[%c532] : memref<640xf32>
  %1598 = arith.addf %1596, %1597 : f32
  memref.store %1598, %cell532[%c0] : memref<1xf32>
  %cell533 = memref.alloc() : memref<1xf32>
  %1599 = arith.mulf %1598, %cst1 : f32
  %1600 = memref.load %x[%c533] : memref<640xf32>
  %1601 = arith.addf %1599, %1600 : f32
  memref.store %1601, %cell533[%c0] : memref<1xf32>
  %cell534 = memref.alloc() : memref<1xf32>
  %1602 = arith.mulf %1601, %cst1 : f32
  %1603 = memref.load %x[%c534] : memref<640xf32>
  %1604 = arith.addf %1602, %1603 : f32
  memref.store %1604, %cell534[%c0] : memref<1xf32>
  %cell535 = memref.alloc() : memref<1xf32>
  %1605 = arith.mulf %1604, %cst1 : f32
  %1606 = memref.load %x[%c535] : memref<640xf32>
  %1607 = arith.addf %1605, %1606 : f32
  memref.store %1607, %cell535[%c0] : memref<1xf32>
  %cell536 = memref.alloc() : memref<1xf32>
  %1608 = arith.mulf %1607, %cst1 : f32
  %1609 = memref.load %x[%c536] : memref<640xf32>
  %1610 = arith.addf %1608, %1609 : f32
  memref.store %1610, %cell536[%c0] : memref<1xf32>
  %cell537 = memref.alloc() : memref<1xf32>
  %1611 = arith.mulf %1610, %cst1 : f32
  %1612 = memref.load %x[%c537] : memref<640xf32>
  %1613 = arith.addf %1611, %1612 : f32
  memref.store %1613, %cell537[%c0] : memref<1xf32>
  %cell538 = memref.alloc() : memref<1xf32>
  %1614 = arith.mulf %1613, %cst1 : f32
  %1615 = memref.load %x[%c538] : memref<640xf32>
  %1616 = arith.addf %1614, %1615 : f32
  memref.store %1616, %cell538[%c0] : memref<1xf32>
  %cell539 = memref.alloc() : memref<1xf32>
  %1617 = arith.mulf %1616, %cst1 : f32
  %1618 = memref.load %x[%c539] : memref<640xf32>
  %1619 = arith.addf %1617, %1618 : f32
  memref.store %1619, %cell539[%c0] : memref<1xf32>
  %cell540 = memref.alloc() : memref<1xf32>
  %1620 = arith.mulf %1619, %cst1 : f32
  %1621 = memref.load %x[%c540] : memref<640xf32>
  %1622 = arith.addf %1620, %1621 : f32
  memref.store %1622, %cell540[%c0] : memref<1xf32>
  %cell541 = memref.alloc() : memref<1xf32>
  %1623 = arith.mulf %1622, %cst1 : f32
  %1624 = memref.load %x[%c541] : memref<640xf32>
  %1625 = arith.addf %1623, %1624 : f32
  memref.store %1625, %cell541[%c0] : memref<1xf32>
  %cell542 = memref.alloc() : memref<1xf32>
  %1626 = arith.mulf %1625, %cst1 : f32
  %1627 = memref.load %x[%c542] : memref<640xf32>
  %1628 = arith.addf %1626, %1627 : f32
  memref.store %1628, %cell542[%c0] : memref<1xf32>
  %cell543 = memref.alloc() : memref<1xf32>
  %1629 = arith.mulf %1628, %cst1 : f32
  %1630 = memref.load %x[%c543] : memref<640xf32>
  %1631 = arith.addf %1629, %1630 : f32
  memref.store %1631, %cell543[%c0] : memref<1xf32>
  %cell544 = memref.alloc() : memref<1xf32>
  %1632 = arith.mulf %1631, %cst1 : f32
  %1633 = memref.load %x[%c544] : memref<640xf32>
  %1634 = arith.addf %1632, %1633 : f32
  memref.store %1634, %cell544[%c0] : memref<1xf32>
  %cell545 = memref.alloc() : memref<1xf32>
  %1635 = arith.mulf %1634, %cst1 : f32
  %1636 = memref.load %x[%c545] : memref<640xf32>
  %1637 = arith.addf %1635, %1636 : f32
  memref.store %1637, %cell545[%c0] : memref<1xf32>
  %cell546 = memref.alloc() : memref<1xf32>
  %1638 = arith.mulf %1637, %cst1 : f32
  %1639 = memref.load %x[%c546] : memref<640xf32>
  %1640 = arith.addf %1638, %1639 : f32
  memref.store %1640, %cell546[%c0] : memref<1xf32>
  %cell547 = memref.alloc() : memref<1xf32>
  %1641 = arith.mulf %1640, %cst1 : f32
  %1642 = memref.load %x[%c547] : memref<640xf32>
  %1643 = arith.addf %1641, %1642 : f32
  memref.store %1643, %cell547[%c0] : memref<1xf32>
  %cell548 = memref.alloc() : memref<1xf32>
  %1644 = arith.mulf %1643, %cst1 : f32
  %1645 = memref.load %x[%c548] : memref<640xf32>
  %1646 = arith.addf %1644, %1645 : f32
  memref.store %1646, %cell548[%c0] : memref<1xf32>
  %cell549 = memref.alloc() : memref<1xf32>
  %1647 = arith.mulf %1646, %cst1 : f32
  %1648 = memref.load %x[%c549] : memref<640xf32>
  %1649 = arith.addf %1647, %1648 : f32
  memref.store %1649, %cell549[%c0] : memref<1xf32>
  %cell550 = memref.alloc() : memref<1xf32>
  %1650 = arith.mulf %1649, %cst1 : f32
  %1651 = memref.load %x[%c550] : memref<640xf32>
  %1652 = arith.addf %1650, %1651 : f32
  memref.store %1652, %cell550[%c0] : memref<1xf32>
  %cell551 = memref.alloc() : memref<1xf32>
  %1653 = arith.mulf %1652, %cst1 : f32
  %1654 = memref.load %x[%c551] : memref<640xf32>
  %1655 = arith.addf %1653, %1654 : f32
  memref.store %1655, %cell551[%c0] : memref<1xf32>
  %cell552 = memref.alloc() : memref<1xf32>
  %1656 = arith.mulf %1655, %cst1 : f32
  %1657 = memref.load %x[%c552] : memref<640xf32>
  %1658 = arith.addf %1656, %1657 : f32
  memref.store %1658, %cell552[%c0] : memref<1xf32>
  %cell553 = memref.alloc() : memref<1xf32>
  %1659 = arith.mulf %1658, %cst1 : f32
  %1660 = memref.load %x[%c553] : memref<640xf32>
  %1661 = arith.addf %1659, %1660 : f32
  memref.store %1661, %cell553[%c0] : memref<1xf32>
  %cell554 = memref.alloc() : memref<1xf32>
  %1662 = arith.mulf %1661, %cst1 : f32
  %1663 = memref.load %x[%c554] : memref<640xf32>
  %1664 = arith.addf %1662, %1663 : f32
  memref.store %1664, %cell554[%c0] : memref<1xf32>
  %cell555 = memref.alloc() : memref<1xf32>
  %1665 = arith.mulf %1664, %cst1 : f32
  %1666 = memref.load %x[%c555] : memref<640xf32>
  %1667 = arith.addf %1665, %1666 : f32
  memref.store %1667, %cell555[%c0] : memref<1xf32>
  %cell556 = memref.alloc() : memref<1xf32>
  %1668 = arith.mulf %1667, %cst1 : f32
  %1669 = memref.load %x[%c556] : memref<640xf32>
  %1670 = arith.addf %1668, %1669 : f32
  memref.store %1670, %cell556[%c0] : memref<1xf32>
  %cell557 = memref.alloc() : memref<1xf32>
  %1671 = arith.mulf %1670, %cst1 : f32
  %1672 = memref.load %x[%c557] : memref<640xf32>
  %1673 = arith.addf %1671, %1672 : f32
  memref.store %1673, %cell557[%c0] : memref<1xf32>
  %cell558 = memref.alloc() : memref<1xf32>
  %1674 = arith.mulf %1673, %cst1 : f32
  %1675 = memref.load %x[%c558] : memref<640xf32>
  %1676 = arith.addf %1674, %1675 : f32
  memref.store %1676, %cell558[%c0] : memref<1xf32>
  %cell559 = memref.alloc() : memref<1xf32>
  %1677 = arith.mulf %1676, %cst1 : f32
  %1678 = memref.load %x[%c559] : memref<640xf32>
  %1679 = arith.addf %1677, %1678 : f32
  memref.store %1679, %cell559[%c0] : memref<1xf32>
  %cell560 = memref.alloc() : memref<1xf32>
  %1680 = arith.mulf %1679, %cst1 : f32
  %1681 = memref.load %x[%c560] : memref<640xf32>
  %1682 = arith.addf %1680, %1681 : f32
  memref.store %1682, %cell560[%c0] : memref<1xf32>
  %cell561 = memref.alloc() : memref<1xf32>
  %1683 = arith.mulf %1682, %cst1 : f32
  %1684 = memref.load %x[%c561] : memref<640xf32>
  %1685 = arith.addf %1683, %1684 : f32
  memref.store %1685, %cell561[%c0] : memref<1xf32>
  %cell562 = memref.alloc() : memref<1xf32>
  %1686 = arith.mulf %1685, %cst1 : f32
  %1687 = memref.load %x[%c562] : memref<640xf32>
  %1688 = arith.addf %1686, %1687 : f32
  memref.store %1688, %cell562[%c0] : memref<1xf32>
  %cell563 = memref.alloc() : memref<1xf32>
  %1689 = arith.mulf %1688, %cst1 : f32
  %1690 = memref.load %x[%c563] : memref<640xf32>
  %1691 = arith.addf %1689, %1690 : f32
  memref.store %1691, %cell563[%c0] : memref<1xf32>
  %cell564 = memref.alloc() : memref<1xf32>
  %1692 = arith.mulf %1691, %cst1 : f32
  %1693 = memref.load %x[%c564] : memref<640xf32>
  %1694 = arith.addf %1692, %1693 : f32
  memref.store %1694, %cell564[%c0] : memref<1xf32>
  %cell565 = memref.alloc() : memref<1xf32>
  %1695 = arith.mulf %1694, %cst1 : f32
  %1696 = memref.load %x[%c565] : memref<640xf32>
  %1697 = arith.addf %1695, %1696 : f32
  memref.store %1697, %cell565[%c0] : memref<1xf32>
  %cell566 = memref.alloc() : memref<1xf32>
  %1698 = arith.mulf %1697, %cst1 : f32
  %1699 = memref.load %x[%c566] : memref<640xf32>
  %1700 = arith.addf %1698, %1699 : f32
  memref.store %1700, %cell566[%c0] : memref<1xf32>
  %cell567 = memref.alloc() : memref<1xf32>
  %1701 = arith.mulf %1700, %cst1 : f32
  %1702 = memref.load %x[%c567] : memref<640xf32>
  %1703 = arith.addf %1701, %1702 : f32
  memref.store %1703, %cell567[%c0] : memref<1xf32>
  %cell568 = memref.alloc() : memref<1xf32>
  %1704 = arith.mulf %1703, %cst1 : f32
  %1705 = memref.load %x[%c568] : memref<640xf32>
  %1706 = arith.addf %1704, %1705 : f32
  memref.store %1706, %cell568[%c0] : memref<1xf32>
  %cell569 = memref.alloc() : memref<1xf32>
  %1707 = arith.mulf %1706, %cst1 : f32
  %1708 = memref.load %x[%c569] : memref<640xf32>
  %1709 = arith.addf %1707, %1708 : f32
  memref.store %1709, %cell569[%c0] : memref<1xf32>
  %cell570 = memref.alloc() : memref<1xf32>
  %1710 = arith.mulf %1709, %cst1 : f32
  %1711 = memref.load %x[%c570] : memref<640xf32>
  %1712 = arith.addf %1710, %1711 : f32
  memref.store %1712, %cell570[%c0] : memref<1xf32>
  %cell571 = memref.alloc() : memref<1xf32>
  %1713 = arith.mulf %1712, %cst1 : f32
  %1714 = memref.load %x[%c571] : memref<640xf32>
  %1715 = arith.addf %1713, %1714 : f32
  memref.store %1715, %cell571[%c0] : memref<1xf32>
  %cell572 = memref.alloc() : memref<1xf32>
  %1716 = arith.mulf %1715, %cst1 : f32
  %1717 = memref.load %x[%c572] : memref<640xf32>
  %1718 = arith.addf %1716, %1717 : f32
  memref.store %1718, %cell572[%c0] : memref<1xf32>
  %cell573 = memref.alloc() : memref<1xf32>
  %1719 = arith.mulf %1718, %cst1 : f32
  %1720 = memref.load %x[%c573] : memref<640xf32>
  %1721 = arith.addf %1719, %1720 : f32
  memref.store %1721, %cell573[%c0] : memref<1xf32>
  %cell574 = memref.alloc() : memref<1xf32>
  %1722 = arith.mulf %1721, %cst1 : f32
  %1723 = memref.load %x[%c574] : memref<640xf32>
  %1724 = arith.addf %1722, %1723 : f32
  memref.store %1724, %cell574[%c0] : memref<1xf32>
  %cell575 = memref.alloc() : memref<1xf32>
  %1725 = arith.mulf %1724, %cst1 : f32
  %1726 = memref.load %x[%c575] : memref<640xf32>
  %1727 = arith.addf %1725, %1726 : f32
  memref.store %1727, %cell575[%c0] : memref<1xf32>
  %cell576 = memref.alloc() : memref<1xf32>
  %1728 = arith.mulf %1727, %cst1 : f32
  %1729 = memref.load %x[%c576] : memref<640xf32>
  %1730 = arith.addf %1728, %1729 : f32
  memref.store %1730, %cell576[%c0] : memref<1xf32>
  %cell577 = memref.alloc() : memref<1xf32>
  %1731 = arith.mulf %1730, %cst1 : f32
  %1732 = memref.load %x[%c577] : memref<640xf32>
  %1733 = arith.addf %1731, %1732 : f32
  memref.store %1733, %cell577[%c0] : memref<1xf32>
  %cell578 = memref.alloc() : memref<1xf32>
  %1734 = arith.mulf %1733, %cst1 : f32
  %1735 = memref.load %x[%c578] : memref<640xf32>
  %1736 = arith.addf %1734, %1735 : f32
  memref.store %1736, %cell578[%c0] : memref<1xf32>
  %cell579 = memref.alloc() : memref<1xf32>
  %1737 = arith.mulf %1736, %cst1 : f32
  %1738 = memref.load %x[%c579] : memref<640xf32>
  %1739 = arith.addf %1737, %1738 : f32
  memref.store %1739, %cell579[%c0] : memref<1xf32>
  %cell580 = memref.alloc() : memref<1xf32>
  %1740 = arith.mulf %1739, %cst1 : f32
  %1741 = memref.load %x[%c580] : memref<640xf32>
  %1742 = arith.addf %1740, %1741 : f32
  memref.store %1742, %cell580[%c0] : memref<1xf32>
  %cell581 = memref.alloc() : memref<1xf32>
  %1743 = arith.mulf %1742, %cst1 : f32
  %1744 = memref.load %x[%c581] : memref<640xf32>
  %1745 = arith.addf %1743, %1744 : f32
  memref.store %1745, %cell581[%c0] : memref<1xf32>
  %cell582 = memref.alloc() : memref<1xf32>
  %1746 = arith.mulf %1745, %cst1 : f32
  %1747 = memref.load %x[%c582] : memref<640xf32>
  %1748 = arith.addf %1746, %1747 : f32
  memref.store %1748, %cell582[%c0] : memref<1xf32>
  %cell583 = memref.alloc() : memref<1xf32>
  %1749 = arith.mulf %1748, %cst1 : f32
  %1750 = memref.load %x[%c583] : memref<640xf32>
  %1751 = arith.addf %1749, %1750 : f32
  memref.store %1751, %cell583[%c0] : memref<1xf32>
  %cell584 = memref.alloc() : memref<1xf32>
  %1752 = arith.mulf %1751, %cst1 : f32
  %1753 = memref.load %x[%c584] : memref<640xf32>
  %1754 = arith.addf %1752, %1753 : f32
  memref.store %1754, %cell584[%c0] : memref<1xf32>
  %cell585 = memref.alloc() : memref<1xf32>
  %1755 = arith.mulf %1754, %cst1 : f32
  %1756 = memref.load %x[%c585] : memref<640xf32>
  %1757 = arith.addf %1755, %1756 : f32
  memref.store %1757, %cell585[%c0] : memref<1xf32>
  %cell586 = memref.alloc() : memref<1xf32>
  %1758 = arith.mulf %1757, %cst1 : f32
  %1759 = memref.load %x[%c586] : memref<640xf32>
  %1760 = arith.addf %1758, %1759 : f32
  memref.store %1760, %cell586[%c0] : memref<1xf32>
  %cell587 = memref.alloc() : memref<1xf32>
  %1761 = arith.mulf %1760, %cst1 : f32
  %1762 = memref.load %x[%c587] : memref<640xf32>
  %1763 = arith.addf %1761, %1762 : f32
  memref.store %1763, %cell587[%c0] : memref<1xf32>
  %cell588 = memref.alloc() : memref<1xf32>
  %1764 = arith.mulf %1763, %cst1 : f32
  %1765 = memref.load %x[%c588] : memref<640xf32>
  %1766 = arith.addf %1764, %1765 : f32
  memref.store %1766, %cell588[%c0] : memref<1xf32>
  %cell589 = memref.alloc() : memref<1xf32>
  %1767 = arith.mulf %1766, %cst1 : f32
  %1768 = memref.load %x[%c589] : memref<640xf32>
  %1769 = arith.addf %1767, %1768 : f32
  memref.store %1769, %cell589[%c0] : memref<1xf32>
  %cell590 = memref.alloc() : memref<1xf32>
  %1770 = arith.mulf %1769, %cst1 : f32
  %1771 = memref.load %x[%c590] : memref<640xf32>
  %1772 = arith.addf %1770, %1771 : f32
  memref.store %1772, %cell590[%c0] : memref<1xf32>
  %cell591 = memref.alloc() : memref<1xf32>
  %1773 = arith.mulf %1772, %cst1 : f32
  %1774 = memref.load %x[%c591] : memref<640xf32>
  %1775 = arith.addf %1773, %1774 : f32
  memref.store %1775, %cell591[%c0] : memref<1xf32>
  %cell592 = memref.alloc() : memref<1xf32>
  %1776 = arith.mulf %1775, %cst1 : f32
  %1777 = memref.load %x[%c592] : memref<640xf32>
  %1778 = arith.addf %1776, %1777 : f32
  memref.store %1778, %cell592[%c0] : memref<1xf32>
  %cell593 = memref.alloc() : memref<1xf32>
  %1779 = arith.mulf %1778, %cst1 : f32
  %1780 = memref.load %x[%c593] : memref<640xf32>
  %1781 = arith.addf %1779, %1780 : f32
  memref.store %1781, %cell593[%c0] : memref<1xf32>
  %cell594 = memref.alloc() : memref<1xf32>
  %1782 = arith.mulf %1781, %cst1 : f32
  %1783 = memref.load %x[%c594] : memref<640xf32>
  %1784 = arith.addf %1782, %1783 : f32
  memref.store %1784, %cell594[%c0] : memref<1xf32>
  %cell595 = memref.alloc() : memref<1xf32>
  %1785 = arith.mulf %1784, %cst1 : f32
  %1786 = memref.load %x[%c595] : memref<640xf32>
  %1787 = arith.addf %1785, %1786 : f32
  memref.store %1787, %cell595[%c0] : memref<1xf32>
  %cell596 = memref.alloc() : memref<1xf32>
  %1788 = arith.mulf %1787, %cst1 : f32
  %1789 = memref.load %x[%c596] : memref<640xf32>
  %1790 = arith.addf %1788, %1789 : f32
  memref.store %1790, %cell596[%c0] : memref<1xf32>
  %cell597 = memref.alloc() : memref<1xf32>
  %1791 = arith.mulf %1790, %cst1 : f32
  %1792 = memref.load %x[%c597] : memref<640xf32>
  %1793 = arith.addf %1791, %1792 : f32
  memref.store %1793, %cell597[%c0] : memref<1xf32>
  %cell598 = memref.alloc() : memref<1xf32>
  %1794 = arith.mulf %1793, %cst1 : f32
  %1795 = memref.load %x[%c598] : memref<640xf32>
  %1796 = arith.addf %1794, %1795 : f32
  memref.store %1796, %cell598[%c0] : memref<1xf32>
  %cell599 = memref.alloc() : memref<1xf32>
  %1797 = arith.mulf %1796, %cst1 : f32
  %1798 = memref.load %x[%c599] : memref<640xf32>
  %1799 = arith.addf %1797, %1798 : f32
  memref.store %1799, %cell599[%c0] : memref<1xf32>
  %cell600 = memref.alloc() : memref<1xf32>
  %1800 = arith.mulf %1799, %cst1 : f32
  %1801 = memref.load %x[%c600] : memref<640xf32>
  %1802 = arith.addf %1800, %1801 : f32
  memref.store %1802, %cell600[%c0] : memref<1xf32>
  %cell601 = memref.alloc() : memref<1xf32>
  %1803 = arith.mulf %1802, %cst1 : f32
  %1804 = memref.load %x[%c601] : memref<640xf32>
  %1805 = arith.addf %1803, %1804 : f32
  memref.store %1805, %cell601[%c0] : memref<1xf32>
  %cell602 = memref.alloc() : memref<1xf32>
  %1806 = arith.mulf %1805, %cst1 : f32
  %1807 = memref.load %x[%c602] : memref<640xf32>
  %1808 = arith.addf %1806, %1807 : f32
  memref.store %1808, %cell602[%c0] : memref<1xf32>
  %cell603 = memref.alloc() : memref<1xf32>
  %1809 = arith.mulf %1808, %cst1 : f32
  %1810 = memref.load %x[%c603] : memref<640xf32>
  %1811 = arith.addf %1809, %1810 : f32
  memref.store %1811, %cell603[%c0] : memref<1xf32>
  %cell604 = memref.alloc() : memref<1xf32>
  %1812 = arith.mulf %1811, %cst1 : f32
  %1813 = memref.load %x[%c604] : memref<640xf32>
  %1814 = arith.addf %1812, %1813 : f32
  memref.store %1814, %cell604[%c0] : memref<1xf32>
  %cell605 = memref.alloc() : memref<1xf32>
  %1815 = arith.mulf %1814, %cst1 : f32
  %1816 = memref.load %x[%c605] : memref<640xf32>
  %1817 = arith.addf %1815, %1816 : f32
  memref.store %1817, %cell605[%c0] : memref<1xf32>
  %cell606 = memref.alloc() : memref<1xf32>
  %1818 = arith.mulf %1817, %cst1 : f32
  %1819 = memref.load %x[%c606] : memref<640xf32>
  %1820 = arith.addf %1818, %1819 : f32
  memref.store %1820, %cell606[%c0] : memref<1xf32>
  %cell607 = memref.alloc() : memref<1xf32>
  %1821 = arith.mulf %1820, %cst1 : f32
  %1822 = memref.load %x[%c607] : memref<640xf32>
  %1823 = arith.addf %1821, %1822 : f32
  memref.store %1823, %cell607[%c0] : memref<1xf32>
  %cell608 = memref.alloc() : memref<1xf32>
  %1824 = arith.mulf %1823, %cst1 : f32
  %1825 = memref.load %x[%c608] : memref<640xf32>
  %1826 = arith.addf %1824, %1825 : f32
  memref.store %1826, %cell608[%c0] : memref<1xf32>
  %cell609 = memref.alloc() : memref<1xf32>
  %1827 = arith.mulf %1826, %cst1 : f32
  %1828 = memref.load %x[%c609] : memref<640xf32>
  %1829 = arith.addf %1827, %1828 : f32
  memref.store %1829, %cell609[%c0] : memref<1xf32>
  %cell610 = memref.alloc() : memref<1xf32>
  %1830 = arith.mulf %1829, %cst1 : f32
  %1831 = memref.load %x[%c610] : memref<640xf32>
  %1832 = arith.addf %1830, %1831 : f32
  memref.store %1832, %cell610[%c0] : memref<1xf32>
  %cell611 = memref.alloc() : memref<1xf32>
  %1833 = arith.mulf %1832, %cst1 : f32
  %1834 = memref.load %x[%c611] : memref<640xf32>
  %1835 = arith.addf %1833, %1834 : f32
  memref.store %1835, %cell611[%c0] : memref<1xf32>
  %cell612 = memref.alloc() : memref<1xf32>
  %1836 = arith.mulf %1835, %cst1 : f32
  %1837 = memref.load %x[%c612] : memref<640xf32>
  %1838 = arith.addf %1836, %1837 : f32
  memref.store %1838, %cell612[%c0] : memref<1xf32>
  %cell613 = memref.alloc() : memref<1xf32>
  %1839 = arith.mulf %1838, %cst1 : f32
  %1840 = memref.load %x[%c613] : memref<640xf32>
  %1841 = arith.addf %1839, %1840 : f32
  memref.store %1841, %cell613[%c0] : memref<1xf32>
  %cell614 = memref.alloc() : memref<1xf32>
  %1842 = arith.mulf %1841, %cst1 : f32
  %1843 = memref.load %x[%c614] : memref<640xf32>
  %1844 = arith.addf %1842, %1843 : f32
  memref.store %1844, %cell614[%c0] : memref<1xf32>
  %cell615 = memref.alloc() : memref<1xf32>
  %1845 = arith.mulf %1844, %cst1 : f32
  %1846 = memref.load %x[%c615] : memref<640xf32>
  %1847 = arith.addf %1845, %1846 : f32
  memref.store %1847, %cell615[%c0] : memref<1xf32>
  %cell616 = memref.alloc() : memref<1xf32>
  %1848 = arith.mulf %1847, %cst1 : f32
  %1849 = memref.load %x[%c616] : memref<640xf32>
  %1850 = arith.addf %1848, %1849 : f32
  memref.store %1850, %cell616[%c0] : memref<1xf32>
  %cell617 = memref.alloc() : memref<1xf32>
  %1851 = arith.mulf %1850, %cst1 : f32
  %1852 = memref.load %x[%c617] : memref<640xf32>
  %1853 = arith.addf %1851, %1852 : f32
  memref.store %1853, %cell617[%c0] : memref<1xf32>
  %cell618 = memref.alloc() : memref<1xf32>
  %1854 = arith.mulf %1853, %cst1 : f32
  %1855 = memref.load %x[%c618] : memref<640xf32>
  %1856 = arith.addf %1854, %1855 : f32
  memref.store %1856, %cell618[%c0] : memref<1xf32>
  %cell619 = memref.alloc() : memref<1xf32>
  %1857 = arith.mulf %1856, %cst1 : f32
  %1858 = memref.load %x[%c619] : memref<640xf32>
  %1859 = arith.addf %1857, %1858 : f32
  memref.store %1859, %cell619[%c0] : memref<1xf32>
  %cell620 = memref.alloc() : memref<1xf32>
  %1860 = arith.mulf %1859, %cst1 : f32
  %1861 = memref.load %x[%c620] : memref<640xf32>
  %1862 = arith.addf %1860, %1861 : f32
  memref.store %1862, %cell620[%c0] : memref<1xf32>
  %cell621 = memref.alloc() : memref<1xf32>
  %1863 = arith.mulf %1862, %cst1 : f32
  %1864 = memref.load %x[%c621] : memref<640xf32>
  %1865 = arith.addf %1863, %1864 : f32
  memref.store %1865, %cell621[%c0] : memref<1xf32>
  %cell622 = memref.alloc() : memref<1xf32>
  %1866 = arith.mulf %1865, %cst1 : f32
  %1867 = memref.load %x[%c622] : memref<640xf32>
  %1868 = arith.addf %1866, %1867 : f32
  memref.store %1868, %cell622[%c0] : memref<1xf32>
  %cell623 = memref.alloc() : memref<1xf32>
  %1869 = arith.mulf %1868, %cst1 : f32
  %1870 = memref.load %x[%c623] : memref<640xf32>
  %1871 = arith.addf %1869, %1870 : f32
  memref.store %1871, %cell623[%c0] : memref<1xf32>
  %cell624 = memref.alloc() : memref<1xf32>
  %1872 = arith.mulf %1871, %cst1 : f32
  %1873 = memref.load %x[%c624] : memref<640xf32>
  %1874 = arith.addf %1872, %1873 : f32
  memref.store %1874, %cell624[%c0] : memref<1xf32>
  %cell625 = memref.alloc() : memref<1xf32>
  %1875 = arith.mulf %1874, %cst1 : f32
  %1876 = memref.load %x[%c625] : memref<640xf32>
  %1877 = arith.addf %1875, %1876 : f32
  memref.store %1877, %cell625[%c0] : memref<1xf32>
  %cell626 = memref.alloc() : memref<1xf32>
  %1878 = arith.mulf %1877, %cst1 : f32
  %1879 = memref.load %x[%c626] : memref<640xf32>
  %1880 = arith.addf %1878, %1879 : f32
  memref.store %1880, %cell626[%c0] : memref<1xf32>
  %cell627 = memref.alloc() : memref<1xf32>
  %1881 = arith.mulf %1880, %cst1 : f32
  %1882 = memref.load %x[%c627] : memref<640xf32>
  %1883 = arith.addf %1881, %1882 : f32
  memref.store %1883, %cell627[%c0] : memref<1xf32>
  %cell628 = memref.alloc() : memref<1xf32>
  %1884 = arith.mulf %1883, %cst1 : f32
  %1885 = memref.load %x[%c628] : memref<640xf32>
  %1886 = arith.addf %1884, %1885 : f32
  memref.store %1886, %cell628[%c0] : memref<1xf32>
  %cell629 = memref.alloc() : memref<1xf32>
  %1887 = arith.mulf %1886, %cst1 : f32
  %1888 = memref.load %x[%c629] : memref<640xf32>
  %1889 = arith.addf %1887, %1888 : f32
  memref.store %1889, %cell629[%c0] : memref<1xf32>
  %cell630 = memref.alloc() : memref<1xf32>
  %1890 = arith.mulf %1889, %cst1 : f32
  %1891 = memref.load %x[%c630] : memref<640xf32>
  %1892 = arith.addf %1890, %1891 : f32
  memref.store %1892, %cell630[%c0] : memref<1xf32>
  %cell631 = memref.alloc() : memref<1xf32>
  %1893 = arith.mulf %1892, %cst1 : f32
  %1894 = memref.load %x[%c631] : memref<640xf32>
  %1895 = arith.addf %1893, %1894 : f32
  memref.store %1895, %cell631[%c0] : memref<1xf32>
  %cell632 = memref.alloc() : memref<1xf32>
  %1896 = arith.mulf %1895, %cst1 : f32
  %1897 = memref.load %x[%c632] : memref<640xf32>
  %1898 = arith.addf %1896, %1897 : f32
  memref.store %1898, %cell632[%c0] : memref<1xf32>
  %cell633 = memref.alloc() : memref<1xf32>
  %1899 = arith.mulf %1898, %cst1 : f32
  %1900 = memref.load %x[%c633] : memref<640xf32>
  %1901 = arith.addf %1899, %1900 : f32
  memref.store %1901, %cell633[%c0] : memref<1xf32>
  %cell634 = memref.alloc() : memref<1xf32>
  %1902 = arith.mulf %1901, %cst1 : f32
  %1903 = memref.load %x[%c634] : memref<640xf32>
  %1904 = arith.addf %1902, %1903 : f32
  memref.store %1904, %cell634[%c0] : memref<1xf32>
  %cell635 = memref.alloc() : memref<1xf32>
  %1905 = arith.mulf %1904, %cst1 : f32
  %1906 = memref.load %x[%c635] : memref<640xf32>
  %1907 = arith.addf %1905, %1906 : f32
  memref.store %1907, %cell635[%c0] : memref<1xf32>
  %cell636 = memref.alloc() : memref<1xf32>
  %1908 = arith.mulf %1907, %cst1 : f32
  %1909 = memref.load %x[%c636] : memref<640xf32>
  %1910 = arith.addf %1908, %1909 : f32
  memref.store %1910, %cell636[%c0] : memref<1xf32>
  %cell637 = memref.alloc() : memref<1xf32>
  %1911 = arith.mulf %1910, %cst1 : f32
  %1912 = memref.load %x[%c637] : memref<640xf32>
  %1913 = arith.addf %1911, %1912 : f32
  memref.store %1913, %cell637[%c0] : memref<1xf32>
  %cell638 = memref.alloc() : memref<1xf32>
  %1914 = arith.mulf %1913, %cst1 : f32
  %1915 = memref.load %x[%c638] : memref<640xf32>
  %1916 = arith.addf %1914, %1915 : f32
  memref.store %1916, %cell638[%c0] : memref<1xf32>
  %cell639 = memref.alloc() : memref<1xf32>
  %1917 = arith.mulf %1916, %cst1 : f32
  %1918 = memref.load %x[%c639] : memref<640xf32>
  %1919 = arith.addf %1917, %1918 : f32
  memref.store %1919, %cell639[%c0] : memref<1xf32>
  memref.store %1919, %out[%c0] : memref<2xf32>
  %owns:160 = bufferization.dealloc (%cell0, %cell1, %cell2, %cell3, %cell4, %cell5, %cell6, %cell7, %cell8, %cell9, %cell10, %cell11, %cell12, %cell13, %cell14, %cell15, %cell16, %cell17, %cell18, %cell19, %cell20, %cell21, %cell22, %cell23, %cell24, %cell25, %cell26, %cell27, %cell28, %cell29, %cell30, %cell31, %cell32, %cell33, %cell34, %cell35, %cell36, %cell37, %cell38, %cell39, %cell40, %cell41, %cell42, %cell43, %cell44, %cell45, %cell46, %cell47, %cell48, %cell49, %cell50, %cell51, %cell52, %cell53, %cell54, %cell55, %cell56, %cell57, %cell58, %cell59, %cell60, %cell61, %cell62, %cell63, %cell64, %cell65, %cell66, %cell67, %cell68, %cell69, %cell70, %cell71, %cell72, %cell73, %cell74, %cell75, %cell76, %cell77, %cell78, %cell79, %cell80, %cell81, %cell82, %cell83, %cell84, %cell85, %cell86, %cell87, %cell88, %cell89, %cell90, %cell91, %cell92, %cell93, %cell94, %cell95, %cell96, %cell97, %cell98, %cell99, %cell100, %cell101, %cell102, %cell103, %cell104, %cell105, %cell106, %cell107, %cell108, %cell109, %cell110, %cell111, %cell112, %cell113, %cell114, %cell115, %cell116, %cell117, %cell118, %cell119, %cell120, %cell121, %cell122, %cell123, %cell124, %cell125, %cell126, %cell127, %cell128, %cell129, %cell130, %cell131, %cell132, %cell133, %cell134, %cell135, %cell136, %cell137, %cell138, %cell139, %cell140, %cell141, %cell142, %cell143, %cell144, %cell145, %cell146, %cell147, %cell148, %cell149, %cell150, %cell151, %cell152, %cell153, %cell154, %cell155, %cell156, %cell157, %cell158, %cell159, %cell160, %cell161, %cell162, %cell163, %cell164, %cell165, %cell166, %cell167, %cell168, %cell169, %cell170, %cell171, %cell172, %cell173, %cell174, %cell175, %cell176, %cell177, %cell178, %cell179, %cell180, %cell181, %cell182, %cell183, %cell184, %cell185, %cell186, %cell187, %cell188, %cell189, %cell190, %cell191, %cell192, %cell193, %cell194, %cell195, %cell196, %cell197, %cell198, %cell199, %cell200, %cell201, %cell202, %cell203, %cell204, %cell205, %cell206, %cell207, %cell208, %cell209, %cell210, %cell211, %cell212, %cell213, %cell214, %cell215, %cell216, %cell217, %cell218, %cell219, %cell220, %cell221, %cell222, %cell223, %cell224, %cell225, %cell226, %cell227, %cell228, %cell229, %cell230, %cell231, %cell232, %cell233, %cell234, %cell235, %cell236, %cell237, %cell238, %cell239, %cell240, %cell241, %cell242, %cell243, %cell244, %cell245, %cell246, %cell247, %cell248, %cell249, %cell250, %cell251, %cell252, %cell253, %cell254, %cell255, %cell256, %cell257, %cell258, %cell259, %cell260, %cell261, %cell262, %cell263, %cell264, %cell265, %cell266, %cell267, %cell268, %cell269, %cell270, %cell271, %cell272, %cell273, %cell274, %cell275, %cell276, %cell277, %cell278, %cell279, %cell280, %cell281, %cell282, %cell283, %cell284, %cell285, %cell286, %cell287, %cell288, %cell289, %cell290, %cell291, %cell292, %cell293, %cell294, %cell295, %cell296, %cell297, %cell298, %cell299, %cell300, %cell301, %cell302, %cell303, %cell304, %cell305, %cell306, %cell307, %cell308, %cell309, %cell310, %cell311, %cell312, %cell313, %cell314, %cell315, %cell316, %cell317, %cell318, %cell319, %cell320, %cell321, %cell322, %cell323, %cell324, %cell325, %cell326, %cell327, %cell328, %cell329, %cell330, %cell331, %cell332, %cell333, %cell334, %cell335, %cell336, %cell337, %cell338, %cell339, %cell340, %cell341, %cell342, %cell343, %cell344, %cell345, %cell346, %cell347, %cell348, %cell349, %cell350, %cell351, %cell352, %cell353, %cell354, %cell355, %cell356, %cell357, %cell358, %cell359, %cell360, %cell361, %cell362, %cell363, %cell364, %cell365, %cell366, %cell367, %cell368, %cell369, %cell370, %cell371, %cell372, %cell373, %cell374, %cell375, %cell376, %cell377, %cell378, %cell379, %cell380, %cell381, %cell382, %cell383, %cell384, %cell385, %cell386, %cell387, %cell388, %cell389, %cell390, %cell391, %cell392, %cell393, %cell394, %cell395, %cell396, %cell397, %cell398, %cell399, %cell400, %cell401, %cell402, %cell403, %cell404, %cell405, %cell406, %cell407, %cell408, %cell409, %cell410, %cell411, %cell412, %cell413, %cell414, %cell415, %cell416, %cell417, %cell418, %cell419, %cell420, %cell421, %cell422, %cell423, %cell424, %cell425, %cell426, %cell427, %cell428, %cell429, %cell430, %cell431, %cell432, %cell433, %cell434, %cell435, %cell436, %cell437, %cell438, %cell439, %cell440, %cell441, %cell442, %cell443, %cell444, %cell445, %cell446, %cell447, %cell448, %cell449, %cell450, %cell451, %cell452, %cell453, %cell454, %cell455, %cell456, %cell457, %cell458, %cell459, %cell460, %cell461, %cell462, %cell463, %cell464, %cell465, %cell466, %cell467, %cell468, %cell469, %cell470, %cell471, %cell472, %cell473, %cell474, %cell475, %cell476, %cell477, %cell478, %cell479, %cell480, %cell481, %cell482, %cell483, %cell484, %cell485, %cell486, %cell487, %cell488, %cell489, %cell490, %cell491, %cell492, %cell493, %cell494, %cell495, %cell496, %cell497, %cell498, %cell499, %cell500, %cell501, %cell502, %cell503, %cell504, %cell505, %cell506, %cell507, %cell508, %cell509, %cell510, %cell511, %cell512, %cell513, %cell514, %cell515, %cell516, %cell517, %cell518, %cell519, %cell520, %cell521, %cell522, %cell523, %cell524, %cell525, %cell526, %cell527, %cell528, %cell529, %cell530, %cell531, %cell532, %cell533, %cell534, %cell535, %cell536, %cell537, %cell538, %cell539, %cell540, %cell541, %cell542, %cell543, %cell544, %cell545, %cell546, %cell547, %cell548, %cell549, %cell550, %cell551, %cell552, %cell553, %cell554, %cell555, %cell556, %cell557, %cell558, %cell559, %cell560, %cell561, %cell562, %cell563, %cell564, %cell565, %cell566, %cell567, %cell568, %cell569, %cell570, %cell571, %cell572, %cell573, %cell574, %cell575, %cell576, %cell577, %cell578, %cell579, %cell580, %cell581, %cell582, %cell583, %cell584, %cell585, %cell586, %cell587, %cell588, %cell589, %cell590, %cell591, %cell592, %cell593, %cell594, %cell595, %cell596, %cell597, %cell598, %cell599, %cell600, %cell601, %cell602, %cell603, %cell604, %cell605, %cell606, %cell607, %cell608, %cell609, %cell610, %cell611, %cell612, %cell613, %cell614, %cell615, %cell616, %cell617, %cell618, %cell619, %cell620, %cell621, %cell622, %cell623, %cell624, %cell625, %cell626, %cell627, %cell628, %cell629, %cell630, %cell631, %cell632, %cell633, %cell634, %cell635, %cell636, %cell637, %cell638, %cell639 : memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>) if (%true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true, %true) retain (%cell3, %cell7, %cell11, %cell15, %cell19, %cell23, %cell27, %cell31, %cell35, %cell39, %cell43, %cell47, %cell51, %cell55, %cell59, %cell63, %cell67, %cell71, %cell75, %cell79, %cell83, %cell87, %cell91, %cell95, %cell99, %cell103, %cell107, %cell111, %cell115, %cell119, %cell123, %cell127, %cell131, %cell135, %cell139, %cell143, %cell147, %cell151, %cell155, %cell159, %cell163, %cell167, %cell171, %cell175, %cell179, %cell183, %cell187, %cell191, %cell195, %cell199, %cell203, %cell207, %cell211, %cell215, %cell219, %cell223, %cell227, %cell231, %cell235, %cell239, %cell243, %cell247, %cell251, %cell255, %cell259, %cell263, %cell267, %cell271, %cell275, %cell279, %cell283, %cell287, %cell291, %cell295, %cell299, %cell303, %cell307, %cell311, %cell315, %cell319, %cell323, %cell327, %cell331, %cell335, %cell339, %cell343, %cell347, %cell351, %cell355, %cell359, %cell363, %cell367, %cell371, %cell375, %cell379, %cell383, %cell387, %cell391, %cell395, %cell399, %cell403, %cell407, %cell411, %cell415, %cell419, %cell423, %cell427, %cell431, %cell435, %cell439, %cell443, %cell447, %cell451, %cell455, %cell459, %cell463, %cell467, %cell471, %cell475, %cell479, %cell483, %cell487, %cell491, %cell495, %cell499, %cell503, %cell507, %cell511, %cell515, %cell519, %cell523, %cell527, %cell531, %cell535, %cell539, %cell543, %cell547, %cell551, %cell555, %cell559, %cell563, %cell567, %cell571, %cell575, %cell579, %cell583, %cell587, %cell591, %cell595, %cell599, %cell603, %cell607, %cell611, %cell615, %cell619, %cell623, %cell627, %cell631, %cell635, %cell639 : memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>, memref<1xf32>)
  %1920 = arith.mulf %1919, %cst2 : f32
  %1921 = memref.load %cell639[%c0] : memref<1xf32>
  %1922 = arith.addf %1920, %1921 : f32
  scf.if %owns#159 {
    memref.dealloc %cell639 : memref<1xf32>
  }
  %1923 = arith.mulf %1922, %cst2 : f32
  %1924 = memref.load %cell635[%c0] : memref<1xf32>
  %1925 = arith.addf %1923, %1924 : f32
  scf.if %owns#158 {
    memref.dealloc %cell635 : memref<1xf32>
  }
  %1926 = arith.mulf %1925, %cst2 : f32
  %1927 = memref.load %cell631[%c0] : memref<1xf32>
  %1928 = arith.addf %1926, %1927 : f32
  scf.if %owns#157 {
    memref.dealloc %cell631 : memref<1xf32>
  }
  %1929 = arith.mulf %1928, %cst2 : f32
  %1930 = memref.load %cell627[%c0] : memref<1xf32>
  %1931 = arith.addf %1929, %1930 : f32
  scf.if %owns#156 {
    memref.dealloc %cell627 : memref<1xf32>
  }
  %1932 = arith.mulf %1931, %cst2 : f32
  %1933 = memref.load %cell623[%c0] : memref<1xf32>
  %1934 = arith.addf %1932, %1933 : f32
  scf.if %owns#155 {
    memref.dealloc %cell623 : memref<1xf32>
  }
  %1935 = arith.mulf %1934, %cst2 : f32
  %1936 = memref.load %cell619[%c0] : memref<1xf32>
  %1937 = arith.addf %1935, %1936 : f32
  scf.if %owns#154 {
    memref.dealloc %cell619 : memref<1xf32>
  }
  %1938 = arith.mulf %1937, %cst2 : f32
  %1939 = memref.load %cell615[%c0] : memref<1xf32>
  %1940 = arith.addf %1938, %1939 : f32
  scf.if %owns#153 {
    memref.dealloc %cell615 : memref<1xf32>
  }
  %1941 = arith.mulf %1940, %cst2 : f32
  %1942 = memref.load %cell611[%c0] : memref<1xf32>
  %1943 = arith.addf %1941, %1942 : f32
  scf.if %owns#152 {
    memref.dealloc %cell611 : memref<1xf32>
  }
  %1944 = arith.mulf %1943, %cst2 : f32
  %1945 = memref.load %cell607[%c0] : memref<1xf32>
  %1946 = arith.addf %1944, %1945 : f32
  scf.if %owns#151 {
    memref.dealloc %cell607 : memref<1xf32>
  }
  %1947 = arith.mulf %1946, %cst2 : f32
  %1948 = memref.load %cell603[%c0] : memref<1xf32>
  %1949 = arith.addf %1947, %1948 : f32
  scf.if %owns#150 {
    memref.dealloc %cell603 : memref<1xf32>
  }
  %1950 = arith.mulf %1949, %cst2 : f32
  %1951 = memref.load %cell599[%c0] : memref<1xf32>
  %1952 = arith.addf %1950, %1951 : f32
  scf.if %owns#149 {
    memref.dealloc %cell599 : memref<1xf32>
  }
  %1953 = arith.mulf %1952, %cst2 : f32
  %1954 = memref.load %cell595[%c0] : memref<1xf32>
  %1955 = arith.addf %1953, %1954 : f32
  scf.if %owns#148 {
    memref.dealloc %cell595 : memref<1xf32>
  }
  %1956 = arith.mulf %1955, %cst2 : f32
  %1957 = memref.load %cell591[%c0] : memref<1xf32>
  %1958 = arith.addf %1956, %1957 : f32
  scf.if %owns#147 {
    memref.dealloc %cell591 : memref<1xf32>
  }
  %1959 = arith.mulf %1958, %cst2 : f32
  %1960 = memref.load %cell587[%c0] : memref<1xf32>
  %1961 = arith.addf %1959, %1960 : f32
  scf.if %owns#146 {
    memref.dealloc %cell587 : memref<1xf32>
  }
  %1962 = arith.mulf %1961, %cst2 : f32
  %1963 = memref.load %cell583[%c0] : memref<1xf32>
  %1964 = arith.addf %1962, %1963 : f32
  scf.if %owns#145 {
    memref.dealloc %cell583 : memref<1xf32>
  }
  %1965 = arith.mulf %1964, %cst2 : f32
  %1966 = memref.load %cell579[%c0] : memref<1xf32>
  %1967 = arith.addf %1965, %1966 : f32
  scf.if %owns#144 {
    memref.dealloc %cell579 : memref<1xf32>
  }
  %1968 = arith.mulf %1967, %cst2 : f32
  %1969 = memref.load %cell575[%c0] : memref<1xf32>
  %1970 = arith.addf %1968, %1969 : f32
  scf.if %owns#143 {
    memref.dealloc %cell575 : memref<1xf32>
  }
  %1971 = arith.mulf %1970, %cst2 : f32
  %1972 = memref.load %cell571[%c0] : memref<1xf32>
  %1973 = arith.addf %1971, %1972 : f32
  scf.if %owns#142 {
    memref.dealloc %cell571 : memref<1xf32>
  }
  %1974 = arith.mulf %1973, %cst2 : f32
  %1975 = memref.load %cell567[%c0] : memref<1xf32>
  %1976 = arith.addf %1974, %1975 : f32
  scf.if %owns#141 {
    memref.dealloc %cell567 : memref<1xf32>
  }
  %1977 = arith.mulf %1976, %cst2 : f32
  %1978 = memref.load %cell563[%c0] : memref<1xf32>
  %1979 = arith.addf %1977, %1978 : f32
  scf.if %owns#140 {
    memref.dealloc %cell563 : memref<1xf32>
  }
  %1980 = arith.mulf %1979, %cst2 : f32
  %1981 = memref.load %cell559[%c0] : memref<1xf32>
  %1982 = arith.addf %1980, %1981 : f32
  scf.if %owns#139 {
    memref.dealloc %cell559 : memref<1xf32>
  }
  %1983 = arith.mulf %1982, %cst2 : f32
  %1984 = memref.load %cell555[%c0] : memref<1xf32>
  %1985 = arith.addf %1983, %1984 : f32
  scf.if %owns#138 {
    memref.dealloc %cell555 : memref<1xf32>
  }
  %1986 = arith.mulf %1985, %cst2 : f32
  %1987 = memref.load %cell551[%c0] : memref<1xf32>
  %1988 = arith.addf %1986, %1987 : f32
  scf.if %owns#137 {
    memref.dealloc %cell551 : memref<1xf32>
  }
  %1989 = arith.mulf %1988, %cst2 : f32
  %1990 = memref.load %cell547[%c0] : memref<1xf32>
  %1991 = arith.addf %1989, %1990 : f32
  scf.if %owns#136 {
    memref.dealloc %cell547 : memref<1xf32>
  }
  %1992 = arith.mulf %1991, %cst2 : f32
  %1993 = memref.load %cell543[%c0] : memref<1xf32>
  %1994 = arith.addf %1992, %1993 : f32
  scf.if %owns#135 {
    memref.dealloc %cell543 : memref<1xf32>
  }
  %1995 = arith.mulf %1994, %cst2 : f32
  %1996 = memref.load %cell539[%c0] : memref<1xf32>
  %1997 = arith.addf %1995, %1996 : f32
  scf.if %owns#134 {
    memref.dealloc %cell539 : memref<1xf32>
  }
  %1998 = arith.mulf %1997, %cst2 : f32
  %1999 = memref.load %cell535[%c0] : memref<1xf32>
  %2000 = arith.addf %1998, %1999 : f32
  scf.if %owns#133 {
    memref.dealloc %cell535 : memref<1xf32>
  }
  %2001 = arith.mulf %2000, %cst2 : f32
  %2002 = memref.load %cell531[%c0] : memref<1xf32>
  %2003 = arith.addf %2001, %2002 : f32
  scf.if %owns#132 {
    memref.dealloc %cell531 : memref<1xf32>
  }
  %2004 = arith.mulf %2003, %cst2 : f32
  %2005 = memref.load %cell527[%c0] : memref<1xf32>
  %2006 = arith.addf %2004, %2005 : f32
  scf.if %owns#131 {
    memref.dealloc %cell527 : memref<1xf32>
  }
  %2007 = arith.mulf %2006, %cst2 : f32
  %2008 = memref.load %cell523[%c0] : memref<1xf32>
  %2009 = arith.addf %2007, %2008 : f32
  scf.if %owns#130 {
    memref.dealloc %cell523 : memref<1xf32>
  }
  %2010 = arith.mulf %2009, %cst2 : f32
  %2011 = memref.load %cell519[%c0] : memref<1xf32>
  %2012 = arith.addf %2010, %2011 : f32
  scf.if %owns#129 {
    memref.dealloc %cell519 : memref<1xf32>
  }
  %2013 = arith.mulf %2012, %cst2 : f32
  %2014 = memref.load %cell515[%c0] : memref<1xf32>
  %2015 = arith.addf %2013, %2014 : f32
  scf.if %owns#128 {
    memref.dealloc %cell515 : memref<1xf32>
  }
  %2016 = arith.mulf %2015, %cst2 : f32
  %2017 = memref.load %cell511[%c0] : memref<1xf32>
  %2018 = arith.addf %2016, %2017 : f32
  scf.if %owns#127 {
    memref.dealloc %cell511 : memref<1xf32>
  }
  %2019 = arith.mulf %2018, %cst2 : f32
  %2020 = memref.load %cell507[%c0] : memref<1xf32>
  %2021 = arith.addf %2019, %2020 : f32
  scf.if %owns#126 {
    memref.dealloc %cell507 : memref<1xf32>
  }
  %2022 = arith.mulf %2021, %cst2 : f32
  %2023 = memref.load %cell503[%c0] : memref<1xf32>
  %2024 = arith.addf %2022, %2023 : f32
  scf.if %owns#125 {
    memref.dealloc %cell503 : memref<1xf32>
  }
  %2025 = arith.mulf %2024, %cst2 : f32
  %2026 = memref.load %cell499[%c0] : memref<1xf32>
  %2027 = arith.addf %2025, %2026 : f32
  scf.if %owns#124 {
    memref.dealloc %cell499 : memref<1xf32>
  }
  %2028 = arith.mulf %2027, %cst2 : f32
  %2029 = memref.load %cell495[%c0] : memref<1xf32>
  %2030 = arith.addf %2028, %2029 : f32
  scf.if %owns#123 {
    memref.dealloc %cell495 : memref<1xf32>
  }
  %2031 = arith.mulf %2030, %cst2 : f32
  %2032 = memref.load %cell491[%c0] : memref<1xf32>
  %2033 = arith.addf %2031, %2032 : f32
  scf.if %owns#122 {
    memref.dealloc %cell491 : memref<1xf32>
  }
  %2034 = arith.mulf %2033, %cst2 : f32
  %2035 = memref.load %cell487[%c0] : memref<1xf32>
  %2036 = arith.addf %2034, %2035 : f32
  scf.if %owns#121 {
    memref.dealloc %cell487 : memref<1xf32>
  }
  %2037 = arith.mulf %2036, %cst2 : f32
  %2038 = memref.load %cell483[%c0] : memref<1xf32>
  %2039 = arith.addf %2037, %2038 : f32
  scf.if %owns#120 {
    memref.dealloc %cell483 : memref<1xf32>
  }
  %2040 = arith.mulf %2039, %cst2 : f32
  %2041 = memref.load %cell479[%c0] : memref<1xf32>
  %2042 = arith.addf %2040, %2041 : f32
  scf.if %owns#119 {
    memref.dealloc %cell479 : memref<1xf32>
  }
  %2043 = arith.mulf %2042, %cst2 : f32
  %2044 = memref.load %cell475[%c0] : memref<1xf32>
  %2045 = arith.addf %2043, %2044 : f32
  scf.if %owns#118 {
    memref.dealloc %cell475 : memref<1xf32>
  }
  %2046 = arith.mulf %2045, %cst2 : f32
  %2047 = memref.load %cell471[%c0] : memref<1xf32>
  %2048 = arith.addf %2046, %2047 : f32
  scf.if %owns#117 {
    memref.dealloc %cell471 : memref<1xf32>
  }
  %2049 = arith.mulf %2048, %cst2 : f32
  %2050 = memref.load %cell467[%c0] : memref<1xf32>
  %2051 = arith.addf %2049, %2050 : f32
  scf.if %owns#116 {
    memref.dealloc %cell467 : memref<1xf32>
  }
  %2052 = arith.mulf %2051, %cst2 : f32
  %2053 = memref.load %cell463[%c0] : memref<1xf32>
  %2054 = arith.addf %2052, %2053 : f32
  scf.if %owns#115 {
    memref.dealloc %cell463 : memref<1xf32>
  }
  %2055 = arith.mulf %2054, %cst2 : f32
  %2056 = memref.load %cell459[%c0] : memref<1xf32>
  %2057 = arith.addf %2055, %2056 : f32
  scf.if %owns#114 {
    memref.dealloc %cell459 : memref<1xf32>
  }
  %2058 = arith.mulf %2057, %cst2 : f32
  %2059 = memref.load %cell455[%c0] : memref<1xf32>
  %2060 = arith.addf %2058, %2059 : f32
  scf.if %owns#113 {
    memref.dealloc %cell455 : memref<1xf32>
  }
  %2061 = arith.mulf %2060, %cst2 : f32
  %2062 = memref.load %cell451[%c0] : memref<1xf32>
  %2063 = arith.addf %2061, %2062 : f32
  scf.if %owns#112 {
    memref.dealloc %cell451 : memref<1xf32>
  }
  %2064 = arith.mulf %2063, %cst2 : f32
  %2065 = memref.load %cell447[%c0] : memref<1xf32>
  %2066 = arith.addf %2064, %2065 : f32
  scf.if %owns#111 {
    memref.dealloc %cell447 : memref<1xf32>
  }
  %2067 = arith.mulf %2066, %cst2 : f32
  %2068 = memref.load %cell443[%c0] : memref<1xf32>
  %2069 = arith.addf %2067, %2068 : f32
  scf.if %owns#110 {
    memref.dealloc %cell443 : memref<1xf32>
  }
  %2070 = arith.mulf %2069, %cst2 : f32
  %2071 = memref.load %cell439[%c0] : memref<1xf32>
  %2072 = arith.addf %2070, %2071 : f32
  scf.if %owns#109 {
    memref.dealloc %cell439 : memref<1xf32>
  }
  %2073 = arith.mulf %2072, %cst2 : f32
  %2074 = memref.load %cell435[%c0] : memref<1xf32>
  %2075 = arith.addf %2073, %2074 : f32
  scf.if %owns#108 {
    memref.dealloc %cell435 : memref<1xf32>
  }
  %2076 = arith.mulf %2075, %cst2 : f32
  %2077 = memref.load %cell431[%c0] : memref<1xf32>
  %2078 = arith.addf %2076, %2077 : f32
  scf.if %owns#107 {
    memref.dealloc %cell431 : memref<1xf32>
  }
  %2079 = arith.mulf %2078, %cst2 : f32
  %2080 = memref.load %cell427[%c0] : memref<1xf32>
  %2081 = arith.addf %2079, %2080 : f32
  scf.if %owns#106 {
    memref.dealloc %cell427 : memref<1xf32>
  }
  %2082 = arith.mulf %2081, %cst2 : f32
  %2083 = memref.load %cell423[%c0] : memref<1xf32>
  %2084 = arith.addf %2082, %2083 : f32
  scf.if %owns#105 {
    memref.dealloc %cell423 : memref<1xf32>
  }
  %2085 = arith.mulf %2084, %cst2 : f32
  %2086 = memref.load %cell419[%c0] : memref<1xf32>
  %2087 = arith.addf %2085, %2086 : f32
  scf.if %owns#104 {
    memref.dealloc %cell419 : memref<1xf32>
  }
  %2088 = arith.mulf %2087, %cst2 : f32
  %2089 = memref.load %cell415[%c0] : memref<1xf32>
  %2090 = arith.addf %2088, %2089 : f32
  scf.if %owns#103 {
    memref.dealloc %cell415 : memref<1xf32>
  }
  %2091 = arith.mulf %2090, %cst2 : f32
  %2092 = memref.load %cell411[%c0] : memref<1xf32>
  %2093 = arith.addf %2091, %2092 : f32
  scf.if %owns#102 {
    memref.dealloc %cell411 : memref<1xf32>
  }
  %2094 = arith.mulf %2093, %cst2 : f32
  %2095 = memref.load %cell407[%c0] : memref<1xf32>
  %2096 = arith.addf %2094, %2095 : f32
  scf.if %owns#101 {
    memref.dealloc %cell407 : memref<1xf32>
  }
  %2097 = arith.mulf %2096, %cst2 : f32
  %2098 = memref.load %cell403[%c0] : memref<1xf32>
  %2099 = arith.addf %2097, %2098 : f32
  scf.if %owns#100 {
    memref.dealloc %cell403 : memref<1xf32>
  }
  %2100 = arith.mulf %2099, %cst2 : f32
  %2101 = memref.load %cell399[%c0] : memref<1xf32>
  %2102 = arith.addf %2100, %2101 : f32
  scf.if %owns#99 {
    memref.dealloc %cell399 : memref<1xf32>
  }
  %2103 = arith.mulf %2102, %cst2 : f32
  %2104 = memref.load %cell395[%c0] : memref<1xf32>
  %2105 = arith.addf %2103, %2104 : f32
  scf.if %owns#98 {
    memref.dealloc %cell395 : memref<1xf32>
  }
  %2106 = arith.mulf %2105, %cst2 : f32
  %2107 = memref.load %cell391[%c0] : memref<1xf32>
  %2108 = arith.addf %2106, %2107 : f32
  scf.if %owns#97 {
    memref.dealloc %cell391 : memref<1xf32>
  }
  %2109 = arith.mulf %2108, %cst2 : f32
  %2110 = memref.load %cell387[%c0] : memref<1xf32>
  %2111 = arith.addf %2109, %2110 : f32
  scf.if %owns#96 {
    memref.dealloc %cell387 : memref<1xf32>
  }
  %2112 = arith.mulf %2111, %cst2 : f32
  %2113 = memref.load %cell383[%c0] : memref<1xf32>
  %2114 = arith.addf %2112, %2113 : f32
  scf.if %owns#95 {
    memref.dealloc %cell383 : memref<1xf32>
  }
  %2115 = arith.mulf %2114, %cst2 : f32
  %2116 = memref.load %cell379[%c0] : memref<1xf32>
  %2117 = arith.addf %2115, %2116 : f32
  scf.if %owns#94 {
    memref.dealloc %cell379 : memref<1xf32>
  }
  %2118 = arith.mulf %2117, %cst2 : f32
  %2119 = memref.load %cell375[%c0] : memref<1xf32>
  %2120 = arith.addf %2118, %2119 : f32
  scf.if %owns#93 {
    memref.dealloc %cell375 : memref<1xf32>
  }
  %2121 = arith.mulf %2120, %cst2 : f32
  %2122 = memref.load %cell371[%c0] : memref<1xf32>
  %2123 = arith.addf %2121, %2122 : f32
  scf.if %owns#92 {
    memref.dealloc %cell371 : memref<1xf32>
  }
  %2124 = arith.mulf %2123, %cst2 : f32
  %2125 = memref.load %cell367[%c0] : memref<1xf32>
  %2126 = arith.addf %2124, %2125 : f32
  scf.if %owns#91 {
    memref.dealloc %cell367 : memref<1xf32>
  }
  %2127 = arith.mulf %2126, %cst2 : f32
  %2128 = memref.load %cell363[%c0] : memref<1xf32>
  %2129 = arith.addf %2127, %2128 : f32
  scf.if %owns#90 {
    memref.dealloc %cell363 : memref<1xf32>
  }
  %2130 = arith.mulf %2129, %cst2 : f32
  %2131 = memref.load %cell359[%c0] : memref<1xf32>
  %2132 = arith.addf %2130, %2131 : f32
  scf.if %owns#89 {
    memref.dealloc %cell359 : memref<1xf32>
  }
  %2133 = arith.mulf %2132, %cst2 : f32
  %2134 = memref.load %cell355[%c0] : memref<1xf32>
  %2135 = arith.addf %2133, %2134 : f32
  scf.if %owns#88 {
    memref.dealloc %cell355 : memref<1xf32>
  }
  %2136 = arith.mulf %2135, %cst2 : f32
  %2137 = memref.load %cell351[%c0] : memref<1xf32>
  %2138 = arith.addf %2136, %2137 : f32
  scf.if %owns#87 {
    memref.dealloc %cell351 : memref<1xf32>
  }
  %2139 = arith.mulf %2138, %cst2 : f32
  %2140 = memref.load %cell347[%c0] : memref<1xf32>
  %2141 = arith.addf %2139, %2140 : f32
  scf.if %owns#86 {
    memref.dealloc %cell347 : memref<1xf32>
  }
  %2142 = arith.mulf %2141, %cst2 : f32
  %2143 = memref.load %cell343[%c0] : memref<1xf32>
  %2144 = arith.addf %2142, %2143 : f32
  scf.if %owns#85 {
    memref.dealloc %cell343 : memref<1xf32>
  }
  %2145 = arith.mulf %2144, %cst2 : f32
  %2146 = memref.load %cell339[%c0] : memref<1xf32>
  %2147 = arith.addf %2145, %2146 : f32
  scf.if %owns#84 {
    memref.dealloc %cell339 : memref<1xf32>
  }
  %2148 = arith.mulf %2147, %cst2 : f32
  %2149 = memref.load %cell335[%c0] : memref<1xf32>
  %2150 = arith.addf %2148, %2149 : f32
  scf.if %owns#83 {
    memref.dealloc %cell335 : memref<1xf32>
  }
  %2151 = arith.mulf %2150, %cst2 : f32
  %2152 = memref.load %cell331[%c0] : memref<1xf32>
  %2153 = arith.addf %2151, %2152 : f32
  scf.if %owns#82 {
    memref.dealloc %cell331 : memref<1xf32>
  }
  %2154 = arith.mulf %2153, %cst2 : f32
  %2155 = memref.load %cell327[%c0] : memref<1xf32>
  %2156 = arith.addf %2154, %2155 : f32
  scf.if %owns#81 {
    memref.dealloc %cell327 : memref<1xf32>
  }
  %2157 = arith.mulf %2156, %cst2 : f32
  %2158 = memref.load %cell323[%c0] : memref<1xf32>
  %2159 = arith.addf %2157, %2158 : f32
  scf.if %owns#80 {
    memref.dealloc %cell323 : memref<1xf32>
  }
  %2160 = arith.mulf %2159, %cst2 : f32
  %2161 = memref.load %cell319[%c0] : memref<1xf32>
  %2162 = arith.addf %2160, %2161 : f32
  scf.if %owns#79 {
    memref.dealloc %cell319 : memref<1xf32>
  }
  %2163 = arith.mulf %2162, %cst2 : f32
  %2164 = memref.load %cell315[%c0] : memref<1xf32>
  %2165 = arith.addf %2163, %2164 : f32
  scf.if %owns#78 {
    memref.dealloc %cell315 : memref<1xf32>
  }
  %2166 = arith.mulf %2165, %cst2 : f32
  %2167 = memref.load %cell311[%c0] : memref<1xf32>
  %2168 = arith.addf %2166, %2167 : f32
  scf.if %owns#77 {
    memref.dealloc %cell311 : memref<1xf32>
  }
  %2169 = arith.mulf %2168, %cst2 : f32
  %2170 = memref.load %cell307[%c0] : memref<1xf32>
  %2171 = arith.addf %2169, %2170 : f32
  scf.if %owns#76 {
    memref.dealloc %cell307 : memref<1xf32>
  }
  %2172 = arith.mulf %2171, %cst2 : f32
  %2173 = memref.load %cell303[%c0] : memref<1xf32>
  %2174 = arith.addf %2172, %2173 : f32
  scf.if %owns#75 {
    memref.dealloc %cell303 : memref<1xf32>
  }
  %2175 = arith.mulf %2174, %cst2 : f32
  %2176 = memref.load %cell299[%c0] : memref<1xf32>
  %2177 = arith.addf %2175, %2176 : f32
  scf.if %owns#74 {
    memref.dealloc %cell299 : memref<1xf32>
  }
  %2178 = arith.mulf %2177, %cst2 : f32
  %2179 = memref.load %cell295[%c0] : memref<1xf32>
  %2180 = arith.addf %2178, %2179 : f32
  scf.if %owns#73 {
    memref.dealloc %cell295 : memref<1xf32>
  }
  %2181 = arith.mulf %2180, %cst2 : f32
  %2182 = memref.load %cell291[%c0] : memref<1xf32>
  %2183 = arith.addf %2181, %2182 : f32
  scf.if %owns#72 {
    memref.dealloc %cell291 : memref<1xf32>
  }
  %2184 = arith.mulf %2183, %cst2 : f32
  %2185 = memref.load %cell287[%c0] : memref<1xf32>
  %2186 = arith.addf %2184, %2185 : f32
  scf.if %owns#71 {
    memref.dealloc %cell287 : memref<1xf32>
  }
  %2187 = arith.mulf %2186, %cst2 : f32
  %2188 = memref.load %cell283[%c0] : memref<1xf32>
  %2189 = arith.addf %2187, %2188 : f32
  scf.if %owns#70 {
    memref.dealloc %cell283 : memref<1xf32>
  }
  %2190 = arith.mulf %2189, %cst2 : f32
  %2191 = memref.load %cell279[%c0] : memref<1xf32>
  %2192 = arith.addf %2190, %2191 : f32
  scf.if %owns#69 {
    memref.dealloc %cell279 : memref<1xf32>
  }
  %2193 = arith.mulf %2192, %cst2 : f32
  %2194 = memref.load %cell275[%c0] : memref<1xf32>
  %2195 = arith.addf %2193, %2194 : f32
  scf.if %owns#68 {
    memref.dealloc %cell275 : memref<1xf32>
  }
  %2196 = arith.mulf %2195, %cst2 : f32
  %2197 = memref.load %cell271[%c0] : memref<1xf32>
  %2198 = arith.addf %2196, %2197 : f32
  scf.if %owns#67 {
    memref.dealloc %cell271 : memref<1xf32>
  }
  %2199 = arith.mulf %2198, %cst2 : f32
  %2200 = memref.load %cell267[%c0] : memref<1xf32>
  %2201 = arith.addf %2199, %2200 : f32
  scf.if %owns#66 {
    memref.dealloc %cell267 : memref<1xf32>
  }
  %2202 = arith.mulf %2201, %cst2 : f32
  %2203 = memref.load %cell263[%c0] : memref<1xf32>
  %2204 = arith.addf %2202, %2203 : f32
  scf.if %owns#65 {
    memref.dealloc %cell263 : memref<1xf32>
  }
  %2205 = arith.mulf %2204, %cst2 : f32
  %2206 = memref.load %cell259[%c0] : memref<1xf32>
  %2207 = arith.addf %2205, %2206 : f32
  scf.if %owns#64 {
    memref.dealloc %cell259 : memref<1xf32>
  }
  %2208 = arith.mulf %2207, %cst2 : f32
  %2209 = memref.load %cell255[%c0] : memref<1xf32>
  %2210 = arith.addf %2208, %2209 : f32
  scf.if %owns#63 {
    memref.dealloc %cell255 : memref<1xf32>
  }
  %2211 = arith.mulf %2210, %cst2 : f32
  %2212 = memref.load %cell251[%c0] : memref<1xf32>
  %2213 = arith.addf %2211, %2212 : f32
  scf.if %owns#62 {
    memref.dealloc %cell251 : memref<1xf32>
  }
  %2214 = arith.mulf %2213, %cst2 : f32
  %2215 = memref.load %cell247[%c0] : memref<1xf32>
  %2216 = arith.addf %2214, %2215 : f32
  scf.if %owns#61 {
    memref.dealloc %cell247 : memref<1xf32>
  }
  %2217 = arith.mulf %2216, %cst2 : f32
  %2218 = memref.load %cell243[%c0] : memref<1xf32>
  %2219 = arith.addf %2217, %2218 : f32
  scf.if %owns#60 {
    memref.dealloc %cell243 : memref<1xf32>
  }
  %2220 = arith.mulf %2219, %cst2 : f32
  %2221 = memref.load %cell239[%c0] : memref<1xf32>
  %2222 = arith.addf %2220, %2221 : f32
  scf.if %owns#59 {
    memref.dealloc %cell239 : memref<1xf32>
  }
  %2223 = arith.mulf %2222, %cst2 : f32
  %2224 = memref.load %cell235[%c0] : memref<1xf32>
  %2225 = arith.addf %2223, %2224 : f32
  scf.if %owns#58 {
    memref.dealloc %cell235 : memref<1xf32>
  }
  %2226 = arith.mulf %2225, %cst2 : f32
  %2227 = memref.load %cell231[%c0] : memref<1xf32>
  %2228 = arith.addf %2226, %2227 : f32
  scf.if %owns#57 {
    memref.dealloc %cell231 : memref<1xf32>
  }
  %2229 = arith.mulf %2228, %cst2 : f32
  %2230 = memref.load %cell227[%c0] : memref<1xf32>
  %2231 = arith.addf %2229, %2230 : f32
  scf.if %owns#56 {
    memref.dealloc %cell227 : memref<1xf32>
  }
  %2232 = arith.mulf %2231, %cst2 : f32
  %2233 = memref.load %cell223[%c0] : memref<1xf32>
  %2234 = arith.addf %2232, %2233 : f32
  scf.if %owns#55 {
    memref.dealloc %cell223 : memref<1xf32>
  }
  %2235 = arith.mulf %2234, %cst2 : f32
  %2236 = memref.load %cell219[%c0] : memref<1xf32>
  %2237 = arith.addf %2235, %2236 : f32
  scf.if %owns#54 {
    memref.dealloc %cell219 : memref<1xf32>
  }
  %2238 = arith.mulf %2237, %cst2 : f32
  %2239 = memref.load %cell215[%c0] : memref<1xf32>
  %2240 = arith.addf %2238, %2239 : f32
  scf.if %owns#53 {
    memref.dealloc %cell215 : memref<1xf32>
  }
  %2241 = arith.mulf %2240, %cst2 : f32
  %2242 = memref.load %cell211[%c0] : memref<1xf32>
  %2243 = arith.addf %2241, %2242 : f32
  scf.if %owns#52 {
    memref.dealloc %cell211 : memref<1xf32>
  }
  %2244 = arith.mulf %2243, %cst2 : f32
  %2245 = memref.load %cell207[%c0] : memref<1xf32>
  %2246 = arith.addf %2244, %2245 : f32
  scf.if %owns#51 {
    memref.dealloc %cell207 : memref<1xf32>
  }
  %2247 = arith.mulf %2246, %cst2 : f32
  %2248 = memref.load %cell203[%c0] : memref<1xf32>
  %2249 = arith.addf %2247, %2248 : f32
  scf.if %owns#50 {
    memref.dealloc %cell203 : memref<1xf32>
  }
  %2250 = arith.mulf %2249, %cst2 : f32
  %2251 = memref.load %cell199[%c0] : memref<1xf32>
  %2252 = arith.addf %2250, %2251 : f32
  scf.if %owns#49 {
    memref.dealloc %cell199 : memref<1xf32>
  }
  %2253 = arith.mulf %2252, %cst2 : f32
  %2254 = memref.load %cell195[%c0] : memref<1xf32>
  %2255 = arith.addf %2253, %2254 : f32
  scf.if %owns#48 {
    memref.dealloc %cell195 : memref<1xf32>
  }
  %2256 = arith.mulf %2255, %cst2 : f32
  %2257 = memref.load %cell191[%c0] : memref<1xf32>
  %2258 = arith.addf %2256, %2257 : f32
  scf.if %owns#47 {
    memref.dealloc %cell191 : memref<1xf32>
  }
  %2259 = arith.mulf %2258, %cst2 : f32
  %2260 = memref.load %cell187[%c0] : memref<1xf32>
  %2261 = arith.addf %2259, %2260 : f32
  scf.if %owns#46 {
    memref.dealloc %cell187 : memref<1xf32>
  }
  %2262 = arith.mulf %2261, %cst2 : f32
  %2263 = memref.load %cell183[%c0] : memref<1xf32>
  %2264 = arith.addf %2262, %2263 : f32
  scf.if %owns#45 {
    memref.dealloc %cell183 : memref<1xf32>
  }
  %2265 = arith.mulf %2264, %cst2 : f32
  %2266 = memref.load %cell179[%c0] : memref<1xf32>
  %2267 = arith.addf %2265, %2266 : f32
  scf.if %owns#44 {
    memref.dealloc %cell179 : memref<1xf32>
  }
  %2268 = arith.mulf %2267, %cst2 : f32
  %2269 = memref.load %cell175[%c0] : memref<1xf32>
  %2270 = arith.addf %2268, %2269 : f32
  scf.if %owns#43 {
    memref.dealloc %cell175 : memref<1xf32>
  }
  %2271 = arith.mulf %2270, %cst2 : f32
  %2272 = memref.load %cell171[%c0] : memref<1xf32>
  %2273 = arith.addf %2271, %2272 : f32
  scf.if %owns#42 {
    memref.dealloc %cell171 : memref<1xf32>
  }
  %2274 = arith.mulf %2273, %cst2 : f32
  %2275 = memref.load %cell167[%c0] : memref<1xf32>
  %2276 = arith.addf %2274, %2275 : f32
  scf.if %owns#41 {
    memref.dealloc %cell167 : memref<1xf32>
  }
  %2277 = arith.mulf %2276, %cst2 : f32
  %2278 = memref.load %cell163[%c0] : memref<1xf32>
  %2279 = arith.addf %2277, %2278 : f32
  scf.if %owns#40 {
    memref.dealloc %cell163 : memref<1xf32>
  }
  %2280 = arith.mulf %2279, %cst2 : f32
  %2281 = memref.load %cell159[%c0] : memref<1xf32>
  %2282 = arith.addf %2280, %2281 : f32
  scf.if %owns#39 {
    memref.dealloc %cell159 : memref<1xf32>
  }
  %2283 = arith.mulf %2282, %cst2 : f32
  %2284 = memref.load %cell155[%c0] : memref<1xf32>
  %2285 = arith.addf %2283, %2284 : f32
  scf.if %owns#38 {
    memref.dealloc %cell155 : memref<1xf32>
  }
  %2286 = arith.mulf %2285, %cst2 : f32
  %2287 = memref.load %cell151[%c0] : memref<1xf32>
  %2288 = arith.addf %2286, %2287 : f32
  scf.if %owns#37 {
    memref.dealloc %cell151 : memref<1xf32>
  }
  %2289 = arith.mulf %2288, %cst2 : f32
  %2290 = memref.load %cell147[%c0] : memref<1xf32>
  %2291 = arith.addf %2289, %2290 : f32
  scf.if %owns#36 {
    memref.dealloc %cell147 : memref<1xf32>
  }
  %2292 = arith.mulf %2291, %cst2 : f32
  %2293 = memref.load %cell143[%c0] : memref<1xf32>
  %2294 = arith.addf %2292, %2293 : f32
  scf.if %owns#35 {
    memref.dealloc %cell143 : memref<1xf32>
  }
  %2295 = arith.mulf %2294, %cst2 : f32
  %2296 = memref.load %cell139[%c0] : memref<1xf32>
  %2297 = arith.addf %2295, %2296 : f32
  scf.if %owns#34 {
    memref.dealloc %cell139 : memref<1xf32>
  }
  %2298 = arith.mulf %2297, %cst2 : f32
  %2299 = memref.load %cell135[%c0] : memref<1xf32>
  %2300 = arith.addf %2298, %2299 : f32
  scf.if %owns#33 {
    memref.dealloc %cell135 : memref<1xf32>
  }
  %2301 = arith.mulf %2300, %cst2 : f32
  %2302 = memref.load %cell131[%c0] : memref<1xf32>
  %2303 = arith.addf %2301, %2302 : f32
  scf.if %owns#32 {
    memref.dealloc %cell131 : memref<1xf32>
  }
  %2304 = arith.mulf %2303, %cst2 : f32
  %2305 = memref.load %cell127[%c0] : memref<1xf32>
  %2306 = arith.addf %2304, %2305 : f32
  scf.if %owns#31 {
    memref.dealloc %cell127 : memref<1xf32>
  }
  %2307 = arith.mulf %2306, %cst2 : f32
  %2308 = memref.load %cell123[%c0] : memref<1xf32>
  %2309 = arith.addf %2307, %2308 : f32
  scf.if %owns#30 {
    memref.dealloc %cell123 : memref<1xf32>
  }
  %2310 = arith.mulf %2309, %cst2 : f32
  %2311 = memref.load %cell119[%c0] : memref<1xf32>
  %2312 = arith.addf %2310, %2311 : f32
  scf.if %owns#29 {
    memref.dealloc %cell119 : memref<1xf32>
  }
  %2313 = arith.mulf %2312, %cst2 : f32
  %2314 = memref.load %cell115[%c0] : memref<1xf32>
  %2315 = arith.addf %2313, %2314 : f32
  scf.if %owns#28 {
    memref.dealloc %cell115 : memref<1xf32>
  }
  %2316 = arith.mulf %2315, %cst2 : f32
  %2317 = memref.load %cell111[%c0] : memref<1xf32>
  %2318 = arith.addf %2316, %2317 : f32
  scf.if %owns#27 {
    memref.dealloc %cell111 : memref<1xf32>
  }
  %2319 = arith.mulf %2318, %cst2 : f32
  %2320 = memref.load %cell107[%c0] : memref<1xf32>
  %2321 = arith.addf %2319, %2320 : f32
  scf.if %owns#26 {
    memref.dealloc %cell107 : memref<1xf32>
  }
  %2322 = arith.mulf %2321, %cst2 : f32
  %2323 = memref.load %cell103[%c0] : memref<1xf32>
  %2324 = arith.addf %2322, %2323 : f32
  scf.if %owns#25 {
    memref.dealloc %cell103 : memref<1xf32>
  }
  %2325 = arith.mulf %2324, %cst2 : f32
  %2326 = memref.load %cell99[%c0] : memref<1xf32>
  %2327 = arith.addf %2325, %2326 : f32
  scf.if %owns#24 {
    memref.dealloc %cell99 : memref<1xf32>
  }
  %2328 = arith.mulf %2327, %cst2 : f32
  %2329 = memref.load %cell95[%c0] : memref<1xf32>
  %2330 = arith.addf %2328, %2329 : f32
  scf.if %owns#23 {
    memref.dealloc %cell95 : memref<1xf32>
  }
  %2331 = arith.mulf %2330, %cst2 : f32
  %2332 = memref.load %cell91[%c0] : memref<1xf32>
  %2333 = arith.addf %2331, %2332 : f32
  scf.if %owns#22 {
    memref.dealloc %cell91 : memref<1xf32>
  }
  %2334 = arith.mulf %2333, %cst2 : f32
  %2335 = memref.load %cell87[%c0] : memref<1xf32>
  %2336 = arith.addf %2334, %2335 : f32
  scf.if %owns#21 {
    memref.dealloc %cell87 : memref<1xf32>
  }
  %2337 = arith.mulf %2336, %cst2 : f32
  %2338 = memref.load %cell83[%c0] : memref<1xf32>
  %2339 = arith.addf %2337, %2338 : f32
  scf.if %owns#20 {
    memref.dealloc %cell83 : memref<1xf32>
  }
  %2340 = arith.mulf %2339, %cst2 : f32
  %2341 = memref.load %cell79[%c0] : memref<1xf32>
  %2342 = arith.addf %2340, %2341 : f32
  scf.if %owns#19 {
    memref.dealloc %cell79 : memref<1xf32>
  }
  %2343 = arith.mulf %2342, %cst2 : f32
  %2344 = memref.load %cell75[%c0] : memref<1xf32>
  %2345 = arith.addf %2343, %2344 : f32
  scf.if %owns#18 {
    memref.dealloc %cell75 : memref<1xf32>
  }
  %2346 = arith.mulf %2345, %cst2 : f32
  %2347 = memref.load %cell71[%c0] : memref<1xf32>
  %2348 = arith.addf %2346, %2347 : f32
  scf.if %owns#17 {
    memref.dealloc %cell71 : memref<1xf32>
  }
  %2349 = arith.mulf %2348, %cst2 : f32
  %2350 = memref.load %cell67[%c0] : memref<1xf32>
  %2351 = arith.addf %2349, %2350 : f32
  scf.if %owns#16 {
    memref.dealloc %cell67 : memref<1xf32>
  }
  %2352 = arith.mulf %2351, %cst2 : f32
  %2353 = memref.load %cell63[%c0] : memref<1xf32>
  %2354 = arith.addf %2352, %2353 : f32
  scf.if %owns#15 {
    memref.dealloc %cell63 : memref<1xf32>
  }
  %2355 = arith.mulf %2354, %cst2 : f32
  %2356 = memref.load %cell59[%c0] : memref<1xf32>
  %2357 = arith.addf %2355, %2356 : f32
  scf.if %owns#14 {
    memref.dealloc %cell59 : memref<1xf32>
  }
  %2358 = arith.mulf %2357, %cst2 : f32
  %2359 = memref.load %cell55[%c0] : memref<1xf32>
  %2360 = arith.addf %2358, %2359 : f32
  scf.if %owns#13 {
    memref.dealloc %cell55 : memref<1xf32>
  }
  %2361 = arith.mulf %2360, %cst2 : f32
  %2362 = memref.load %cell51[%c0] : memref<1xf32>
  %2363 = arith.addf %2361, %2362 : f32
  scf.if %owns#12 {
    memref.dealloc %cell51 : memref<1xf32>
  }
  %2364 = arith.mulf %2363, %cst2 : f32
  %2365 = memref.load %cell47[%c0] : memref<1xf32>
  %2366 = arith.addf %2364, %2365 : f32
  scf.if %owns#11 {
    memref.dealloc %cell47 : memref<1xf32>
  }
  %2367 = arith.mulf %2366, %cst2 : f32
  %2368 = memref.load %cell43[%c0] : memref<1xf32>
  %2369 = arith.addf %2367, %2368 : f32
  scf.if %owns#10 {
    memref.dealloc %cell43 : memref<1xf32>
  }
  %2370 = arith.mulf %2369, %cst2 : f32
  %2371 = memref.load %cell39[%c0] : memref<1xf32>
  %2372 = arith.addf %2370, %2371 : f32
  scf.if %owns#9 {
    memref.dealloc %cell39 : memref<1xf32>
  }
  %2373 = arith.mulf %2372, %cst2 : f32
  %2374 = memref.load %cell35[%c0] : memref<1xf32>
  %2375 = arith.addf %2373, %2374 : f32
  scf.if %owns#8 {
    memref.dealloc %cell35 : memref<1xf32>
  }
  %2376 = arith.mulf %2375, %cst2 : f32
  %2377 = memref.load %cell31[%c0] : memref<1xf32>
  %2378 = arith.addf %2376, %2377 : f32
  scf.if %owns#7 {
    memref.dealloc %cell31 : memref<1xf32>
  }
  %2379 = arith.mulf %2378, %cst2 : f32
  %2380 = memref.load %cell27[%c0] : memref<1xf32>
  %2381 = arith.addf %2379, %2380 : f32
  scf.if %owns#6 {
    memref.dealloc %cell27 : memref<1xf32>
  }
  %2382 = arith.mulf %2381, %cst2 : f32
  %2383 = memref.load %cell23[%c0] : memref<1xf32>
  %2384 = arith.addf %2382, %2383 : f32
  scf.if %owns#5 {
    memref.dealloc %cell23 : memref<1xf32>
  }
  %2385 = arith.mulf %2384, %cst2 : f32
  %2386 = memref.load %cell19[%c0] : memref<1xf32>
  %2387 = arith.addf %2385, %2386 : f32
  scf.if %owns#4 {
    memref.dealloc %cell19 : memref<1xf32>
  }
  %2388 = arith.mulf %2387, %cst2 : f32
  %2389 = memref.load %cell15[%c0] : memref<1xf32>
  %2390 = arith.addf %2388, %2389 : f32
  scf.if %owns#3 {
    memref.dealloc %cell15 : memref<1xf32>
  }
  %2391 = arith.mulf %2390, %cst2 : f32
  %2392 = memref.load %cell11[%c0] : memref<1xf32>
  %2393 = arith.addf %2391, %2392 : f32
  scf.if %owns#2 {
    memref.dealloc %cell11 : memref<1xf32>
  }
  %2394 = arith.mulf %2393, %cst2 : f32
  %2395 = memref.load %cell7[%c0] : memref<1xf32>
  %2396 = arith.addf %2394, %2395 : f32
  scf.if %owns#1 {
    memref.dealloc %cell7 : memref<1xf32>
  }
  %2397 = arith.mulf %2396, %cst2 : f32
  %2398 = memref.load %cell3[%c0] : memref<1xf32>
  %2399 = arith.addf %2397, %2398 : f32
  scf.if %owns#0 {
    memref.dealloc %cell3 : memref<1xf32>
  }
  memref.store %2399, %out[%c1] : memref<2xf32>
  return
}
